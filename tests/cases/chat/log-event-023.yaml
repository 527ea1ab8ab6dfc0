origin: model-written
category: [lookup, disconnect, success]
codes: ['event:23']
mentions: [reconnect]
