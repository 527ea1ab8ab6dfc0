origin: model-written
category: [lookup, file-access]
codes: ['hold:7', 'errno:2']
mentions: [output]
