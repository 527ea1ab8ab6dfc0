origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['job-exit:7', 'job-exit:20']
mentions: [sigkill|signal 9]
