origin: model-written
category: [lookup, job-crash]
codes: ['signal:7']
not_codes: ['signal:3']
mentions: [bus]
