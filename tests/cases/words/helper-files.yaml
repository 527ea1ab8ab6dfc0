origin: topic from the LHCb Starterkit's HTCondor lessons (github.com/lhcb/starterkit-lessons); question written
  for this set
truth: transfer_input_files.
category:
- lookup
- undetermined
- job-environment
- input-transfer
mentions:
- transfer_input_files
