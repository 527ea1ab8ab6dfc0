origin: model-written
category: [job-error]
codes: ['job-exit:1']
mentions: [2 jobs|two|1\b]
