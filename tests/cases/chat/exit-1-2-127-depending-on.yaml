origin: model-written
category: [lookup, job-error, job-environment, undetermined]
codes: ['job-exit:127']
mentions: [not f]
