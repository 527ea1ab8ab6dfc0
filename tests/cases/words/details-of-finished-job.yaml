origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_history, or the job's event log.
category:
- lookup
mentions:
- condor_history
