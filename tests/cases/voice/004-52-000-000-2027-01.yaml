origin: model-written
category: [eviction, success]
mentions: [evict|again|restart]
