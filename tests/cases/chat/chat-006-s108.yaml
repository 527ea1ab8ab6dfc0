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
- shadow-exit:12
- job-exit:12
- signal:12
- hold:12
- event:12
- errno:12
- shadow-exit:107
- job-exit:107
- signal:107
- hold:107
- event:107
- errno:107
mentions:
- JOB_NOT_STARTED|(not|never|n.t) (be )?(start|r[au]n)|claim
