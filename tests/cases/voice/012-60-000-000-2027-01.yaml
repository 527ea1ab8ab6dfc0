origin: model-written
category: [container]
mentions: [docker|image]
