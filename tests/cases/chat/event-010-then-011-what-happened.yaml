origin: model-written
category: [lookup]
codes: ['event:10', 'event:11']
mentions: [suspend]
