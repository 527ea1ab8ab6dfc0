origin: model-written
category: [lookup, job-error]
codes: ['wait-status:768']
mentions: ['3']
