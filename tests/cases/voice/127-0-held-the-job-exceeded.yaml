origin: model-written
category: [time-limit, memory]
mentions: [memory]
