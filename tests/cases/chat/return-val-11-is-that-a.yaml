origin: model-written
category: [lookup, job-error, job-crash]
codes: ['job-exit:11']
