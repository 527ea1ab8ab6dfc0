origin: written for this set
truth: condor_chirp set_job_attr.
category:
- lookup
mentions:
- chirp
