origin: model-written
category: [lookup, job-environment, job-error]
codes: ['wait-status:32512']
mentions: ['127']
