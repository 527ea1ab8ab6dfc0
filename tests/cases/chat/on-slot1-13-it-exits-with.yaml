origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
not_codes: ['hold:13']
mentions: [not found|not find|missing]
