origin: model-written
category: [lookup, memory, job-crash]
codes: ['hold:34', 'job-exit:137']
mentions: [memory]
