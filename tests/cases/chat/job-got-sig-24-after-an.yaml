origin: model-written
category: [lookup, job-crash, time-limit]
codes: ['signal:24']
mentions: [cpu]
