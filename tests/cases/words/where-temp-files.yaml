origin: written for this set
truth: In the scratch directory, $_CONDOR_SCRATCH_DIR.
category:
- lookup
mentions:
- _CONDOR_SCRATCH_DIR|scratch dir
