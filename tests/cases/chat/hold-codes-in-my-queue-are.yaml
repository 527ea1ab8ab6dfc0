origin: model-written
category: [lookup, memory, output-transfer]
codes: ['hold:34', 'hold:12']
mentions: [memory]
