origin: model-written
category: [memory]
codes: ['hold:34']
mentions: [memory]
never: [input]
