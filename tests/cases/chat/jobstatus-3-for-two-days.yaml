origin: model-written
category: [lookup, user-action, undetermined]
codes: ['job-status:3']
mentions: [remov]
