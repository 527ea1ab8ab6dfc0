origin: model-written
category: [lookup]
codes: ['job-status:2']
mentions: [running]
