origin: model-written
category: [lookup, user-action]
codes: ['hold:16']
mentions: [spool]
