origin: model-written
category: [lookup, eviction]
codes: ['shadow-exit:107']
mentions: [requeue|again|idle]
