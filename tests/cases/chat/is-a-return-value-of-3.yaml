origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:3']
mentions: [own]
