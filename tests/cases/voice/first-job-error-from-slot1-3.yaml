origin: model-written
category: [memory, input-transfer]
mentions: [input]
