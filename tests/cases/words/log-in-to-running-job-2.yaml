origin: written for this set
truth: condor_ssh_to_job.
category:
- lookup
mentions:
- condor_ssh_to_job
