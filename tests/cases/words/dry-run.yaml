origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_submit -dry-run.
category:
- lookup
mentions:
- -dry
