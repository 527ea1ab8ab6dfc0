origin: model-written
category: [lookup, memory]
codes: ['hold:34']
not_codes: ['hold:12']
mentions: [memory]
