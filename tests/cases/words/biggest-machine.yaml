origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_status -compact or -af.
category:
- lookup
mentions:
- condor_status
