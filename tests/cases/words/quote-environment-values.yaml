origin: https://github.com/DIRACGrid/DIRAC/pull/2631 (its topic, retold as a question)
truth: environment = "ID=$(Cluster).$(Process)".
category:
- lookup
mentions:
- environment ?=|`environment`|_CONDOR_JOB_AD
