origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: The standard universe was removed; use vanilla with self-checkpointing.
category:
- lookup
mentions:
- standard universe|self.checkpoint|checkpoint_exit_code
