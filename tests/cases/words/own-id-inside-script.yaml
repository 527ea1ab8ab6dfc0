origin: written for this set
truth: Pass $(Cluster).$(Process) in environment or arguments, or read $_CONDOR_JOB_AD.
category:
- lookup
mentions:
- _CONDOR_JOB_AD|\$\(Cluster(Id)?\)|\$\(JobId\)
