origin: model-written
category: [lookup, eviction]
codes: ['event:4']
mentions: [evict]
