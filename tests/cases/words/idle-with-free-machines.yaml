origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: condor_q -better-analyze.
category:
- lookup
- undetermined
- no-match
mentions:
- -better|-analyze
