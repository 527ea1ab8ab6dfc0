origin: model-written
category: [lookup]
codes: ['event:21']
mentions: [error]
