origin: model-written
category: [lookup, job-crash]
codes: ['job-exit:135']
mentions: [bus]
