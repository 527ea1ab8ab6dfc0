origin: model-written
category: [memory]
codes: ['hold:34']
not_codes: ['hold:13']
mentions: [memory]
never: [input]
