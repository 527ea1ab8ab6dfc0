origin: model-written
category: [input-transfer]
mentions: [input]
never: [memory]
