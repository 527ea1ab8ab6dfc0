origin: model-written
category: [job-error, job-environment]
codes: ['job-exit:2']
mentions: ['2']
