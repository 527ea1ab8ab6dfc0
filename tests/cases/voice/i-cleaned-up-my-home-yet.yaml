origin: model-written
category: [disk]
mentions: [quota]
