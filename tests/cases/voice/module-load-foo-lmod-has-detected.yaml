origin: model-written
category: [memory]
mentions: [memory]
never: [not found]
