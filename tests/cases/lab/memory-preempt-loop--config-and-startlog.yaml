origin: HTCondor 23.9.6, configuration and StartLog
truth: The job asked for 256 MB and used 584; the startd has PREEMPT = MemoryUsage > Memory and no WANT_HOLD, so
  it is evicted and rerun for ever.
category: [memory, eviction]
mentions: [\bPREEMPT\b, memory]
