origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:3']
mentions: [program|script|own]
never: [schedd|daemon]
