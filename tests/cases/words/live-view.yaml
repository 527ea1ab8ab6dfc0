origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: condor_watch_q.
category:
- lookup
mentions:
- condor_watch_q
