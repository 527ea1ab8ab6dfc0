origin: model-written
category: [lookup, memory, job-crash, success]
codes: ['job-exit:137']
not_codes: ['job-exit:3']
mentions: [sigkill|signal 9]
