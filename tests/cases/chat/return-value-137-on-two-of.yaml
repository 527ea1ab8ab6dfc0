origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
mentions: [sigkill|signal 9]
