origin: model-written
category: [memory]
mentions: [memory]
