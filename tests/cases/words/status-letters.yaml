origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: Idle, running, held, removed, transferring output.
category:
- lookup
mentions:
- transferring
