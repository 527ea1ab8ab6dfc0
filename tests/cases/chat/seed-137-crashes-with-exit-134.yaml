origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:134']
not_codes: ['job-exit:137']
mentions: [abort]
