origin: model-written
category: [lookup, success]
codes: ['shadow-exit:100']
mentions: [normal|ended]
