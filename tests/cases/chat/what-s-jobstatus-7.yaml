origin: model-written
category: [lookup]
codes: ['job-status:7']
mentions: [suspend]
