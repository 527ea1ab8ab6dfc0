origin: model-written
category: [lookup, eviction, undetermined]
codes: ['job-status:1', 'job-status:2']
mentions: [idle]
