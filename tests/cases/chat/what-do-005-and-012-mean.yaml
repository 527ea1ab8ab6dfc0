origin: model-written
category: [lookup]
codes: ['event:5', 'event:12']
mentions: [held]
