origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: Cluster and process.
category:
- lookup
mentions:
- cluster.{0,200}proc
