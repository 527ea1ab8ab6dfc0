origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: should_transfer_files = NO.
category:
- lookup
mentions:
- should_transfer_files
