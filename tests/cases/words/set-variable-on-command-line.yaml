origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: condor_submit name=value or -append.
category:
- lookup
mentions:
- -append|-a\b|condor_submit.{0,40}\w+=
