origin: model-written
category: [lookup, file-access]
codes: ['hold:7']
mentions: [output]
