origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: queue mass,seed from file.
category:
- lookup
mentions:
- queue .{0,40}from
