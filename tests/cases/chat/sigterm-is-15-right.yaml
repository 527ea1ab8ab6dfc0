origin: model-written
category: [lookup]
codes: ['signal:15']
mentions: [sigterm]
