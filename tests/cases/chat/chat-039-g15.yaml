origin: written for this set
truth: 'signal:15: SIGTERM.'
category:
- lookup
- job-crash
- eviction
- user-action
- undetermined
codes:
- signal:15
not_codes:
- job-exit:15
- shadow-exit:6
- job-exit:6
- signal:6
- hold:6
- event:6
- errno:6
mentions:
- SIGTERM
