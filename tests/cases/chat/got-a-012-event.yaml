origin: model-written
category: [lookup]
codes: ['event:12']
mentions: [held]
