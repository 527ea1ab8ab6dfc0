origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['wait-status:2048']
mentions: [memory]
