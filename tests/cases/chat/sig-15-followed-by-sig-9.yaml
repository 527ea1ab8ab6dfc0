origin: model-written
category: [lookup, job-crash, eviction]
codes: ['signal:15', 'signal:9']
mentions: [sigterm]
