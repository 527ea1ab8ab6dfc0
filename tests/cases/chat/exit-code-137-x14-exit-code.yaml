origin: model-written
category: [lookup, memory, job-crash, job-error]
codes: ['job-exit:137', 'job-exit:1']
not_codes: ['job-exit:14', 'job-exit:2']
mentions: [sigkill|signal 9]
