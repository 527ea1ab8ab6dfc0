origin: model-written
category: [lookup, job-crash, eviction]
codes: ['signal:15']
mentions: [sigterm]
