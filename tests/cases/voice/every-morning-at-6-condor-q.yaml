origin: model-written
category: [network]
mentions: [schedd]
