origin: model-written
category: [lookup, job-error]
codes: ['job-exit:1']
mentions: [error]
