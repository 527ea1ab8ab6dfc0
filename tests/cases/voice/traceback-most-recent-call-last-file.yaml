origin: model-written
category: [network, undetermined]
mentions: [schedd]
never: [program|download]
