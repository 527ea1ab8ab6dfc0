origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
not_codes: ['shadow-exit:100']
mentions: [not f]
