origin: model-written
category: [lookup, time-limit, job-error]
codes: ['job-exit:124']
mentions: [timeout|time]
