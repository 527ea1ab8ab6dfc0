origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: Concurrency limits.
category:
- lookup
mentions:
- concurrency.limit
