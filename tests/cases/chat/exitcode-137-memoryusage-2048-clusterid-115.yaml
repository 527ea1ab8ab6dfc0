origin: model-written
category: [lookup, memory, job-crash, job-error]
codes: ['job-exit:137']
not_codes: ['shadow-exit:115']
mentions: [sigkill|signal 9]
