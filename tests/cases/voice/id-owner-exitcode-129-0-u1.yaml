origin: model-written
category: [job-error, job-environment]
codes: ['job-exit:1']
mentions: ['1']
