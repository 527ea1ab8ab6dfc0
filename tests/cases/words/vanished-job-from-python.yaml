origin: https://github.com/dmwm/WMCore/issues/7003
truth: Schedd.history() returns the ads of finished jobs.
category:
- lookup
mentions:
- \.history\b|condor_history
