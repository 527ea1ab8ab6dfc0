origin: model-written
category: [lookup]
codes: ['job-status:6']
mentions: [transfer]
