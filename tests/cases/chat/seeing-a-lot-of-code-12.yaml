origin: model-written
category: [lookup, output-transfer]
codes: ['hold:12']
mentions: [output]
