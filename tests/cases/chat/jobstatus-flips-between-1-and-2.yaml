origin: model-written
category: [lookup, undetermined, eviction]
codes: ['job-status:1', 'job-status:2']
mentions: [idle]
