origin: model-written
category: [lookup]
codes: ['event:7']
mentions: [shadow]
