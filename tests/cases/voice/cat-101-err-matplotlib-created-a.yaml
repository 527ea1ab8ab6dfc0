origin: model-written
category: [job-error]
codes: ['job-exit:1']
mentions: [IndexError]
never: [warning|deprecat|permission]
