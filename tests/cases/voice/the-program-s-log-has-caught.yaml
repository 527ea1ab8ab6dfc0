origin: model-written
category: [eviction]
mentions: [evict|preempt]
never: [segv|crash]
