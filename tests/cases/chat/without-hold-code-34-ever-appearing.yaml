origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
not_codes: ['hold:34']
mentions: [sigkill|signal 9]
