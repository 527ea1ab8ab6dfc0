origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_q -nobatch.
category:
- lookup
mentions:
- -nobatch
