origin: model-written
category: [lookup, job-environment]
codes: ['job-exit:127']
not_codes: ['signal:9']
mentions: [not f]
