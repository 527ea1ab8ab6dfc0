origin: topic from Aalto University's HTCondor page (github.com/AaltoSciComp/scicomp-docs); question written for
  this set
truth: The parallel universe.
category:
- lookup
mentions:
- parallel.{0,3} universe|universe ?= ?parallel|machine_count
