origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_history -startd, or a constraint on the host that ran them.
category:
- lookup
mentions:
- condor_history
