origin: model-written
category: [lookup, input-transfer]
codes: ['hold:13']
not_codes: ['errno:2', 'hold:1']
mentions: [input]
