origin: model-written
category: [lookup, disconnect]
codes: ['event:22']
mentions: [disconnect]
