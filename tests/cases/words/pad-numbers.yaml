origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: $INT(Process,%03d).
category:
- lookup
mentions:
- \$INT\(
