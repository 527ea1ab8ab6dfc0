origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['job-exit:4']
mentions: [memory]
