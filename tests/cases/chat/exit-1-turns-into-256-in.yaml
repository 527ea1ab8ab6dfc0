origin: model-written
category: [lookup, job-error]
codes: ['wait-status:256']
mentions: ['256']
