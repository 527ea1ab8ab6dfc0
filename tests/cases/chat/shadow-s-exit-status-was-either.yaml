origin: model-written
category: [lookup, eviction, claim]
codes: ['shadow-exit:107', 'shadow-exit:108']
