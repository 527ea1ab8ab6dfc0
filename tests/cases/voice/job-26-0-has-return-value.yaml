origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
mentions: [lock|database|program]
never: [condor_master|daemon]
