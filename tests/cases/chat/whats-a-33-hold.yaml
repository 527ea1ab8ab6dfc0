origin: model-written
category: [lookup, output-transfer]
codes: ['hold:33']
mentions: [output]
