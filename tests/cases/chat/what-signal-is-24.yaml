origin: model-written
category: [lookup]
codes: ['signal:24']
mentions: [cpu]
