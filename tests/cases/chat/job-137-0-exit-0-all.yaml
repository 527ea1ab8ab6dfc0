origin: model-written
category: [lookup, success]
codes: ['job-exit:0']
not_codes: ['job-exit:137']
mentions: [success|normal|without]
