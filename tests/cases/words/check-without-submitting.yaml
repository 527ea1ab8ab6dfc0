origin: written for this set
truth: condor_submit -dry-run.
category:
- lookup
mentions:
- -dry-?run|-dump
