origin: model-written
category: [lookup, job-crash, job-environment]
codes: ['job-exit:132']
not_codes: ['job-exit:2']
mentions: [illegal]
