origin: model-written
category: [lookup, job-environment, job-error]
codes: ['job-exit:127']
not_codes: ['job-exit:3']
mentions: [not f]
