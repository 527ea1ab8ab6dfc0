origin: model-written
category: [lookup, output-transfer]
codes: ['hold:12', 'errno:2']
mentions: [output]
