origin: model-written
category: [lookup, job-crash]
codes: ['wait-status:11']
mentions: [signal 11]
