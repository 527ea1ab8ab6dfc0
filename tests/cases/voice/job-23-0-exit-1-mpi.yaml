origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
mentions: [MPI|rank|program]
never: [shadow|starter]
