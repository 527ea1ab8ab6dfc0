origin: model-written
category: [lookup, job-crash, job-error]
codes: ['job-exit:141']
mentions: [pipe]
