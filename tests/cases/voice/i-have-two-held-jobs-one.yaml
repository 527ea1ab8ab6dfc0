origin: model-written
category: [memory, executable]
mentions: [memory]
