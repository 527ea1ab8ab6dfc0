origin: model-written
category: [lookup, memory, job-crash, job-error]
codes: ['job-exit:137']
mentions: [sigkill|signal 9]
