origin: written for this set
truth: condor_q -nobatch.
category:
- lookup
mentions:
- -nobatch
