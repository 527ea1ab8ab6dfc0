origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2591
truth: PeriodicRemove fired, the slow startd timed out, and the shadow then waited
  for ever for a final update from a dead starter. Fixed.
category:
- job-policy
- time-limit
- network
- daemon-failure
- disconnect
mentions:
- periodic_?remove|startd
