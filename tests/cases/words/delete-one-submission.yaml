origin: https://github.com/APSIMInitiative/APSIM710/issues/975
truth: condor_rm with the cluster number removes the whole submission.
category:
- lookup
mentions:
- condor_rm
