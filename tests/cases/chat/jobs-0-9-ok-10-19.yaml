origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['job-exit:9', 'job-exit:10']
mentions: [sigkill|signal 9]
