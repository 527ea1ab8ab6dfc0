origin: model-written
category: [lookup]
codes: ['hold:0']
