origin: HTCondor 23.9.6, StartLog
truth: The machine's PREEMPT expression became true and evicted the job.
category: [eviction]
mentions: [\bPREEMPT\b]
