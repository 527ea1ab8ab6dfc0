origin: model-written
category: [lookup, job-crash, eviction, undetermined]
codes: ['signal:15']
mentions: [sigterm]
