origin: model-written
category: [lookup, input-transfer, output-transfer]
codes: ['hold:12', 'hold:13']
mentions: [output]
