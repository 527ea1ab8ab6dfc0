origin: model-written
category: [lookup]
codes: ['job-exit:126', 'job-exit:127']
mentions: [not f]
