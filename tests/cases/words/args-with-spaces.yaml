origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: Double-quote the list and single-quote the argument.
category:
- lookup
mentions:
- single.quot|'[^']+ [^']+'.{0,30}"
