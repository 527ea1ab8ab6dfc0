origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['job-exit:64', 'job-exit:128']
mentions: [sigkill|signal 9]
