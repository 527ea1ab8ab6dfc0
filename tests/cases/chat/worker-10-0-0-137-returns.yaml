origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
not_codes: ['job-exit:137']
mentions: [not f]
