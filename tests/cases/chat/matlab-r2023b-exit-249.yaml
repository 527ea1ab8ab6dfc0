origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:249']
mentions: ['249']
