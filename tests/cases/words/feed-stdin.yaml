origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: input = input.txt.
category:
- lookup
mentions:
- \binput ?=|`input`
