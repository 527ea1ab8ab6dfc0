origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:3']
not_codes: ['signal:15']
mentions: [program|own|script]
