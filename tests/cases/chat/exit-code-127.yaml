origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
mentions: [not f]
