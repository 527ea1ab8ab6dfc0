origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: n = $(Process)+1, then $INT(n).
category:
- lookup
mentions:
- \$INT\(|\$\$\(\[|\$EVAL
