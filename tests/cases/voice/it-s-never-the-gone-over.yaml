origin: model-written
category: [input-transfer]
codes: ['hold:13']
mentions: [input]
never: [memory]
