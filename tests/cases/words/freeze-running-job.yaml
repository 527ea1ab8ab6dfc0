origin: written for this set
truth: condor_suspend, then condor_continue.
category:
- lookup
mentions:
- condor_suspend
