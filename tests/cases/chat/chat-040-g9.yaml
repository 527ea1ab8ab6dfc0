origin: written for this set
truth: 'signal:9: SIGKILL.'
category:
- lookup
- job-crash
- memory
- eviction
- undetermined
codes:
- signal:9
not_codes:
- job-exit:9
- shadow-exit:11
- job-exit:11
- signal:11
- hold:11
- event:11
- errno:11
mentions:
- SIGKILL
