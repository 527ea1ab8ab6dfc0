origin: model-written
category: [lookup, job-crash, time-limit]
codes: ['job-exit:152']
mentions: [cpu]
