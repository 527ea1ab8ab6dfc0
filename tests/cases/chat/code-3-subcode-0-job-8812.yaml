origin: model-written
category: [lookup, job-policy]
codes: ['hold:3']
not_codes: ['job-exit:4']
mentions: [periodic_hold|policy]
