origin: written for this set
truth: 'shadow-exit:107: the job is requeued.'
category:
- lookup
- eviction
- disconnect
- undetermined
codes:
- shadow-exit:107
not_codes:
- job-exit:107
- shadow-exit:13
- job-exit:13
- signal:13
- hold:13
- event:13
- errno:13
mentions:
- JOB_SHOULD_REQUEUE|re-?queue|(run|tried|try) again|idle
