origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:34']
not_codes: ['hold:34']
mentions: [own]
