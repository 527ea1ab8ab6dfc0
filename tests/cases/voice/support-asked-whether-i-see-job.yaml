origin: model-written
category: [eviction]
mentions: [evict]
