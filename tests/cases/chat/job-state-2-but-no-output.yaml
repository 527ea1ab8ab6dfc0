origin: model-written
category: [lookup, undetermined]
codes: ['job-status:2']
mentions: [running]
