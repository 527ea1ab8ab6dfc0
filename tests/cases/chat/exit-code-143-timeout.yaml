origin: model-written
category: [lookup, job-crash, time-limit]
codes: ['job-exit:143']
mentions: [sigterm|signal 15]
