origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
not_codes: ['signal:11', 'job-exit:11']
mentions: [program|error]
