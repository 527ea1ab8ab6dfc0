origin: model-written
category: [network]
mentions: [collector]
