origin: model-written
category: [memory, input-transfer]
codes: ['hold:34', 'hold:13']
mentions: [memory]
