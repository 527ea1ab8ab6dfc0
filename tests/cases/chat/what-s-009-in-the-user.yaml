origin: model-written
category: [lookup, user-action]
codes: ['event:9']
mentions: [abort|remov]
