origin: model-written
category: [lookup, undetermined]
codes: ['event:7']
mentions: [shadow]
