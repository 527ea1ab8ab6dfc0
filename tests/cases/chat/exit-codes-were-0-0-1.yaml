origin: model-written
category: [lookup, job-error, memory, job-crash]
codes: ['job-exit:137', 'job-exit:1']
mentions: [sigkill|signal 9]
