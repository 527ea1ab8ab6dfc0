origin: HTCondor 23.9.6, StartLog
truth: The machine's RANK preferred another job. PREEMPT = False does not stop that.
category: [eviction]
mentions: [\bRANK\b]
