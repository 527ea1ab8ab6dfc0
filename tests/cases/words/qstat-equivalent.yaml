origin: https://pwiki.pic.es/index.php?direction=prev&oldid=341&title=HTCondor
truth: condor_q.
category:
- lookup
mentions:
- condor_q\b|htcondor job status
