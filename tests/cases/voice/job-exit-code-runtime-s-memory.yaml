origin: model-written
category: [memory, job-error, job-crash]
codes: ['job-exit:137']
mentions: [memory|sigkill]
