origin: model-written
category: [lookup, job-environment, container]
codes: ['job-exit:127']
mentions: [not f]
