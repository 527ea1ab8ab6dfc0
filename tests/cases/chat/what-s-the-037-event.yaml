origin: model-written
category: [lookup]
codes: ['event:37']
