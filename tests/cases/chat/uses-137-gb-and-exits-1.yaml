origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
not_codes: ['job-exit:137']
mentions: [error]
