origin: model-written
category: [lookup, job-policy, memory, eviction]
codes: ['hold:21']
not_codes: ['hold:34']
mentions: [startd|machine|execut]
