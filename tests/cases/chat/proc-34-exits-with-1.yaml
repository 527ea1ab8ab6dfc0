origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
not_codes: ['hold:34']
mentions: [error]
