origin: written for this set
truth: 'shadow-exit:108: the job was not started.'
category:
- lookup
- claim
- undetermined
codes:
- shadow-exit:108
not_codes:
- job-exit:108
- shadow-exit:107
mentions:
- JOB_NOT_STARTED|(not|never|n.t) (be )?(start|r[au]n)|claim
