origin: written from memory of public reports; model-labelled
truth: The desktop's policy suspended the job when the owner returned and then evicted it.
category: [eviction]
mentions: [suspend, policy|owner|keyboard|PREEMPT]
