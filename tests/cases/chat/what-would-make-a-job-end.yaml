origin: model-written
category: [lookup, job-crash, job-error]
codes: ['job-exit:130']
mentions: [sigint|interrupt]
