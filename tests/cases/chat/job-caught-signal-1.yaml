origin: model-written
category: [lookup, job-crash, eviction]
codes: ['signal:1']
mentions: [hup|hang]
