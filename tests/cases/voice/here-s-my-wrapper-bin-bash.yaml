origin: model-written
category: [job-error, undetermined, job-environment]
codes: ['job-exit:3']
never: [disk|space]
