origin: written for this set
truth: condor_q -allusers.
category:
- lookup
mentions:
- -all(users)?\b
