origin: model-written
category: [job-error, undetermined, job-environment]
codes: ['job-exit:2']
never: [is full|No space]
