origin: model-written
category: [lookup, job-crash, memory, job-error]
codes: ['wait-status:35072']
mentions: ['137']
