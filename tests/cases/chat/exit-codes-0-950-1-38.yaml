origin: model-written
category: [lookup, job-error, memory, job-crash, success]
codes: ['job-exit:1', 'job-exit:137']
not_codes: ['job-exit:38', 'job-exit:12']
mentions: [sigkill|signal 9]
