origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:128']
mentions: [git|ssh|key|program]
never: [schedd|daemon]
