origin: written for this set
truth: condor_rm with the user name, or -all.
category:
- lookup
mentions:
- condor_rm
