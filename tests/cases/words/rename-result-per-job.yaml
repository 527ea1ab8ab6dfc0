origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: transfer_output_remaps or initialdir.
category:
- lookup
- undetermined
mentions:
- transfer_output_remaps|initialdir
