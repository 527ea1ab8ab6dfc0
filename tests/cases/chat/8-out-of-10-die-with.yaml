origin: model-written
category: [lookup, job-crash]
codes: ['signal:6']
not_codes: ['signal:8']
mentions: [abort]
