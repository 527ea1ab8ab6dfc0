origin: model-written
category: [no-match]
mentions: [memory]
