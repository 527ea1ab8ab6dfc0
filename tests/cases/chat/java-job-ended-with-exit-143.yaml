origin: model-written
category: [lookup, job-crash, time-limit, eviction, undetermined]
codes: ['job-exit:143']
not_codes: ['job-exit:72']
mentions: [sigterm|signal 15]
