origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: The schedd keeps the queue; the startd runs jobs on a machine.
category:
- lookup
mentions:
- queue
