origin: model-written
category: [lookup]
codes: ['event:28']
mentions: [ad]
