origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
not_codes: ['shadow-exit:115', 'job-exit:115']
mentions: [error]
