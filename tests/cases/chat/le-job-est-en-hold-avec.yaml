origin: model-written
category: [lookup, job-policy, memory, eviction]
codes: ['hold:21']
mentions: [startd|machine|execut]
