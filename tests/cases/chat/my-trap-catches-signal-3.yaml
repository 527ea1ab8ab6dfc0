origin: model-written
category: [lookup, job-crash]
codes: ['signal:3']
mentions: [quit]
