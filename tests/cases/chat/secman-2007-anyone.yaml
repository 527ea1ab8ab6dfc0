origin: model-written
category: [lookup, network, auth]
