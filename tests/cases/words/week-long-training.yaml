origin: written for this set
truth: checkpoint_exit_code with transfer_checkpoint_files, or ON_EXIT_OR_EVICT.
category:
- lookup
mentions:
- checkpoint_exit_code|transfer_checkpoint_files|ON_EXIT_OR_EVICT
