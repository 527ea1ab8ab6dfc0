origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: checkpoint_exit_code, transfer_checkpoint_files.
category:
- lookup
mentions:
- checkpoint_exit_code|transfer_checkpoint_files|ON_EXIT_OR_EVICT
