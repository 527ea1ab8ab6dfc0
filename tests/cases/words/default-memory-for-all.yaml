origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: JOB_DEFAULT_REQUESTMEMORY.
category:
- lookup
mentions:
- JOB_DEFAULT_REQUESTMEMORY|JOB_TRANSFORM
