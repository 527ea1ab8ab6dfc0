origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: MAX_JOBS_PER_OWNER.
category:
- lookup
mentions:
- MAX_JOBS_PER_(OWNER|SUBMISSION)
