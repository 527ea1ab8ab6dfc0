origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:255']
mentions: [ssh|program|own]
never: [collector|schedd]
