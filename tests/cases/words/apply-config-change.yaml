origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_reconfig suffices for most settings.
category:
- lookup
mentions:
- condor_reconfig
