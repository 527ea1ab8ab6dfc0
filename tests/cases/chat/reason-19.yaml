origin: model-written
category: [lookup]
codes: ['hold:19']
mentions: [hook]
