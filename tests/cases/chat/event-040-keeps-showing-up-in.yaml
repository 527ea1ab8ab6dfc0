origin: model-written
category: [lookup]
codes: ['event:40']
mentions: [transfer]
