origin: model-written
category: [lookup, job-error, undetermined]
codes: ['job-exit:1']
not_codes: ['daemon-exit:99']
mentions: [program|error]
