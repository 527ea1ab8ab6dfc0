origin: written for this set
truth: 'Each schedd has its own queue: condor_q -global or -name.'
category:
- lookup
mentions:
- -global|-name\b
