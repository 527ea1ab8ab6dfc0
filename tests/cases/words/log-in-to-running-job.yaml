origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: condor_ssh_to_job.
category:
- lookup
- undetermined
mentions:
- condor_ssh_to_job
