origin: model-written
category: [lookup, auth]
