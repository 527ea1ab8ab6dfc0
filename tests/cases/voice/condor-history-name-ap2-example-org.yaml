origin: model-written
category: [network]
mentions: [schedd]
never: [collector is]
