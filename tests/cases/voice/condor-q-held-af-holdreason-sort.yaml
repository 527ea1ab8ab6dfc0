origin: model-written
category: [input-transfer]
mentions: ['12']
