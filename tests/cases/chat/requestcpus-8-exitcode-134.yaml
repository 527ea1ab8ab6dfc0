origin: model-written
category: [lookup, job-crash, job-error]
codes: ['job-exit:134']
not_codes: ['job-exit:8']
mentions: [abort]
