origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:2']
not_codes: ['job-exit:137']
mentions: [program|error]
