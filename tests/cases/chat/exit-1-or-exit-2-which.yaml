origin: model-written
category: [lookup]
