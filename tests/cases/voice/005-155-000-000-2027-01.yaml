origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
mentions: [program|own|script]
never: [held]
