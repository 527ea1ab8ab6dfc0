origin: model-written
category: [lookup, success, eviction, claim]
codes: ['shadow-exit:107', 'shadow-exit:108']
not_codes: ['shadow-exit:34', 'shadow-exit:9']
mentions: [requeue|again|idle]
