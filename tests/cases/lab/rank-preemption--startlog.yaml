origin: HTCondor 23.9.6, StartLog
truth: The startd's RANK preferred another job, which preempted the running one.
category: [eviction]
mentions: [\brank\b]
