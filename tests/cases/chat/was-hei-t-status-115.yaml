origin: model-written
category: [lookup, success]
codes: ['shadow-exit:115']
mentions: [normal]
