origin: model-written
category: [lookup, job-crash, eviction, undetermined]
codes: ['job-exit:143']
mentions: [sigterm|signal 15]
