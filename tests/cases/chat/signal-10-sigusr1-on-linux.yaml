origin: model-written
category: [lookup]
codes: ['signal:10']
mentions: [usr1]
