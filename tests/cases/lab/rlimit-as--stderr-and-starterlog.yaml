origin: HTCondor 23.9.6, stderr and StarterLog
truth: STARTER_RLIMIT_AS capped the address space at 300 MB, so a 400 MB allocation raised MemoryError and Python exited
  1. The log prints the limit in bytes but calls it megabytes.
category: [memory]
mentions: [rlimit|virtual memory|address.space|MemoryError]
