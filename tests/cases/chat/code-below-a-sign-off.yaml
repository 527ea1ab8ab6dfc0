origin: model-written
category: [lookup, memory, job-crash]
codes: ['job-exit:137']
