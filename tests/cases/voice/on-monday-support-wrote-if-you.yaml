origin: model-written
category: [output-transfer]
codes: ['hold:12']
mentions: [output]
never: [memory]
