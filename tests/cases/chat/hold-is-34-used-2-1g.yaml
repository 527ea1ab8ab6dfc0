origin: model-written
category: [lookup, memory]
codes: ['hold:34']
mentions: [memory]
