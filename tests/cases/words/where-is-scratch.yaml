origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: Its scratch directory, $_CONDOR_SCRATCH_DIR.
category:
- lookup
mentions:
- _CONDOR_SCRATCH_DIR|scratch dir
