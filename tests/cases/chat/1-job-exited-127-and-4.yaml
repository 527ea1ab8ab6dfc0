origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
not_codes: ['job-exit:4', 'job-exit:1']
mentions: [not f]
