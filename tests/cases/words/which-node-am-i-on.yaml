origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_q -run, or RemoteHost.
category:
- lookup
mentions:
- -run\b|RemoteHost
