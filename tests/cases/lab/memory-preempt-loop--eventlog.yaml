origin: HTCondor 23.9.6, job event log
truth: The job asked for 256 MB and used 584; the startd has PREEMPT = MemoryUsage > Memory and no WANT_HOLD, so
  it is evicted and rerun for ever. The events show the usage but give no reason.
category: [memory, eviction]
mentions: [request_memory]
