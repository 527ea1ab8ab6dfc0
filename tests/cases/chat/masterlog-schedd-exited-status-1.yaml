origin: model-written
category: [lookup, daemon-failure, undetermined]
codes: ['daemon-exit:1']
not_codes: ['job-exit:1']
