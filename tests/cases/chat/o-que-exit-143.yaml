origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:143']
mentions: [sigterm|signal 15]
