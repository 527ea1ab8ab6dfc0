origin: model-written
category: [lookup, memory, job-policy]
codes: ['hold:21']
not_codes: ['shadow-exit:102']
mentions: [memory|machine|execut]
