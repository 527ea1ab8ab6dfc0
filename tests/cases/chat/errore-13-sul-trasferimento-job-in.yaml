origin: model-written
category: [lookup, input-transfer]
codes: ['hold:13']
mentions: [input]
