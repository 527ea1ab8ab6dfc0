origin: model-written
category: [lookup]
codes: ['event:6']
mentions: [size|memory]
