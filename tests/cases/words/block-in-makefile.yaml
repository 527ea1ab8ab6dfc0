origin: written for this set
truth: condor_wait on the job's log.
category:
- lookup
mentions:
- condor_wait
