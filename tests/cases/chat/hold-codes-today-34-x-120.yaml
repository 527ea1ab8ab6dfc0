origin: model-written
category: [lookup, memory, input-transfer]
codes: ['hold:34', 'hold:13']
not_codes: ['hold:120', 'hold:8']
mentions: [memory]
