origin: model-written
category: [container]
mentions: [image|docker]
