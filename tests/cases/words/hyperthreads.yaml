origin: written for this set
truth: COUNT_HYPERTHREAD_CPUS = false, or NUM_CPUS.
category:
- lookup
mentions:
- COUNT_HYPERTHREAD_CPUS|NUM_CPUS
