origin: model-written
category: [lookup, eviction]
codes: ['shadow-exit:107']
not_codes: ['job-exit:4412']
mentions: [requeue|again|idle]
