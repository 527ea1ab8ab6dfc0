origin: model-written
category: [lookup, input-transfer, output-transfer]
codes: ['hold:12', 'hold:13']
not_codes: ['hold:1', 'hold:3']
mentions: [input]
