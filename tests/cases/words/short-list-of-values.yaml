origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: queue color in (red, green, blue).
category:
- lookup
mentions:
- queue .{0,30}\b(in|from)\b
