origin: model-written
category: [job-error, undetermined, job-environment]
codes: ['job-exit:1']
never: [not found]
