origin: model-written
category: [lookup, memory]
codes: ['hold:34']
not_codes: ['hold:12', 'hold:13']
mentions: [memory]
