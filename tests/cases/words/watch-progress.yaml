origin: written for this set
truth: condor_watch_q reads the event logs.
category:
- lookup
mentions:
- condor_watch_q
