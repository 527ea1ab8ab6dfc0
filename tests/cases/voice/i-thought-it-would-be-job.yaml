origin: model-written
category: [input-transfer]
codes: ['hold:13']
not_codes: ['hold:34']
mentions: [input]
never: [memory]
