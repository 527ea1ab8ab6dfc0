origin: model-written
category: [executable]
mentions: [execut|permission]
never: [memory]
