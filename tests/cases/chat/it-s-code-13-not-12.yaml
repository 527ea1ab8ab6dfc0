origin: model-written
category: [lookup, input-transfer]
codes: ['hold:13']
not_codes: ['hold:12']
mentions: [input]
