origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:1']
not_codes: ['hold:13']
mentions: [permission|program]
never: [held]
