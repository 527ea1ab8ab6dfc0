origin: model-written
category: [lookup, eviction, user-action]
codes: ['shadow-exit:107']
mentions: [requeue|again|idle]
