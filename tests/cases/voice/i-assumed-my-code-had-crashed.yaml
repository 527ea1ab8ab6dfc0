origin: model-written
category: [eviction]
mentions: [evict|preempt|drain]
