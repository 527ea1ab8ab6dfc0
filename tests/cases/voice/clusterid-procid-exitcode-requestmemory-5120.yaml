origin: model-written
category: [job-environment, job-error]
codes: ['job-exit:127']
not_codes: ['job-exit:2048']
mentions: [not found|not find|missing]
