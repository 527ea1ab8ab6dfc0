origin: https://github.com/lsst/ctrl_bps_htcondor (user guide, held jobs)
truth: Several held jobs with different reasons, mostly files or directories missing after glideins expired or a
  file system fault.
category:
- file-access
- executable
- output-transfer
- job-crash
- memory
- job-policy
mentions:
- file ?system|mount|exist|missing
