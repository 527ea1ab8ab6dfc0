origin: model-written
category: [lookup, job-crash]
codes: ['signal:6']
mentions: [abort]
