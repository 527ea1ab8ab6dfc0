origin: model-written
category: [lookup, user-action]
codes: ['job-status:3']
mentions: [remov]
