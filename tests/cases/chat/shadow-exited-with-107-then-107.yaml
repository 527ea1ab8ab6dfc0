origin: model-written
category: [lookup, eviction, success]
codes: ['shadow-exit:107', 'shadow-exit:100']
mentions: [requeue|again|idle]
