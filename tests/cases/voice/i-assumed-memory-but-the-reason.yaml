origin: model-written
category: [disk]
mentions: [disk]
never: [memory]
