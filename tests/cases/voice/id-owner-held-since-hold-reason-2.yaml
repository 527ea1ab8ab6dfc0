origin: model-written
category: [memory]
mentions: [memory]
never: [duration]
