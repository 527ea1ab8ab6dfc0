origin: HTCondor 23.9.6, job event log
truth: The machine's policy suspended the job and then evicted it.
category: [eviction]
mentions: [SUSPEND|PREEMPT|StartLog]
