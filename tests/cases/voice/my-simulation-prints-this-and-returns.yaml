origin: model-written
category: [job-error, job-environment, undetermined]
codes: ['job-exit:2']
not_codes: ['signal:9', 'hold:13']
mentions: [program|error|own]
never: [held|killed]
