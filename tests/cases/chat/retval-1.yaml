origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
mentions: [error]
