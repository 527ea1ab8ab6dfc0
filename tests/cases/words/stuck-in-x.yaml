origin: written for this set
truth: condor_rm -forcex.
category:
- lookup
mentions:
- -forcex
