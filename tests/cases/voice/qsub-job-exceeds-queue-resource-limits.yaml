origin: model-written
category: [none]
