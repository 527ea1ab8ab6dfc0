origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:2']
not_codes: ['hold:2']
mentions: [error]
