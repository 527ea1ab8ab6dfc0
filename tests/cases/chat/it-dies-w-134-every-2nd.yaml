origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:134']
mentions: [abort]
