origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_rm the DAGMan job.
category:
- lookup
mentions:
- condor_rm|dag remove
