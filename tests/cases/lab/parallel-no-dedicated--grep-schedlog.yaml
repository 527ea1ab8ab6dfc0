origin: HTCondor 23.9.6, grep of SchedLog
truth: A parallel-universe job asked for 2 nodes, and no startd sets DedicatedScheduler.
category: [no-match, config]
mentions: [Dedicated]
