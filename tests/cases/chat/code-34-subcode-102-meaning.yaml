origin: model-written
category: [lookup, memory]
codes: ['hold:34']
not_codes: ['shadow-exit:102']
mentions: [memory]
