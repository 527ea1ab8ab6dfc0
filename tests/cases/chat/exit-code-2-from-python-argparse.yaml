origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:2']
mentions: [argument]
