origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: CONDOR_HOST or COLLECTOR_HOST, then reconfigure or restart.
category:
- lookup
mentions:
- (CONDOR|COLLECTOR)_HOST
