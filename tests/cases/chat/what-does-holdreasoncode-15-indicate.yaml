origin: model-written
category: [lookup, user-action]
codes: ['hold:15']
mentions: [submit]
