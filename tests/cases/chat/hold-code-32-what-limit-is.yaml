origin: model-written
category: [lookup, input-transfer]
codes: ['hold:32']
mentions: [input]
