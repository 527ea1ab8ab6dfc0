origin: model-written
category: [job-error, undetermined]
codes: ['job-exit:42']
mentions: [program|own]
