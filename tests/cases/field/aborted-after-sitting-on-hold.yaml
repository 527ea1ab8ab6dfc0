origin: a record of checkpointing trials, public on GitHub
truth: The job was held (a listed checkpoint file was missing), then removed by its own periodic_remove after ten
  minutes on hold. The paste shows only the removal.
category:
- job-policy
- time-limit
mentions:
- periodic_remove|HoldReason
