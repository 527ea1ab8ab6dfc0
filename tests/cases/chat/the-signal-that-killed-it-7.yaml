origin: model-written
category: [lookup, job-crash]
codes: ['signal:7']
mentions: [bus]
