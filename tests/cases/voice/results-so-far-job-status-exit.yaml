origin: model-written
category: [job-environment, job-error]
codes: ['job-exit:127']
mentions: [not f]
