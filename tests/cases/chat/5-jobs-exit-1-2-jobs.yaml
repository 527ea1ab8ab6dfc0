origin: model-written
category: [lookup, job-error, memory, job-crash, undetermined]
codes: ['job-exit:1', 'job-exit:137']
not_codes: ['job-exit:2', 'job-exit:5']
mentions: [sigkill|signal 9]
