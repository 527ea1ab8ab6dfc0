origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:4']
mentions: [program|own|script]
never: [daemon|shadow]
