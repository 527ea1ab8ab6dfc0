origin: model-written
category: [lookup, disconnect]
codes: ['event:24']
mentions: [reconnect]
