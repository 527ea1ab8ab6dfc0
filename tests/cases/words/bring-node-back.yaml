origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_on.
category:
- lookup
mentions:
- condor_on\b
