origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
never: [is full|No space]
