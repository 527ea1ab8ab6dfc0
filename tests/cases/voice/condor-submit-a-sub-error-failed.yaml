origin: model-written
category: [network, undetermined]
mentions: [schedd]
never: [collector is]
