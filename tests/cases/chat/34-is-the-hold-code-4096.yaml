origin: model-written
category: [lookup, memory]
codes: ['hold:34']
not_codes: ['wait-status:4096']
mentions: [memory]
