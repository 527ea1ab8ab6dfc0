origin: model-written
category: [job-error]
codes: ['job-exit:1']
mentions: ['1']
