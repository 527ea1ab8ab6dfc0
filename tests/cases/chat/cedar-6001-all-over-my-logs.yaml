origin: model-written
category: [lookup, network]
mentions: [connect]
