origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
mentions: [program|script|own]
never: [schedd|collector]
