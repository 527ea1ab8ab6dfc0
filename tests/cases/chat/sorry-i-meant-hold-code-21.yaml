origin: model-written
category: [lookup, job-policy, memory, eviction]
codes: ['hold:21']
not_codes: ['hold:12']
mentions: [startd|machine|execut]
