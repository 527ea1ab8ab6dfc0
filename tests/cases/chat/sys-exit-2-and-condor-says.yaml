origin: model-written
category: [lookup, job-error]
codes: ['job-exit:2']
mentions: [program|error]
