origin: model-written
category: [lookup, container]
codes: ['hold:35']
mentions: [docker|image]
