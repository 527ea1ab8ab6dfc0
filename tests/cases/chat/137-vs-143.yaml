origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137', 'job-exit:143']
mentions: [sigterm|signal 15]
