origin: written for this set
truth: 'job-exit:137: 128+9, killed.'
category:
- lookup
- job-crash
- job-error
- memory
- eviction
- undetermined
codes:
- job-exit:137
not_codes:
- shadow-exit:64
- job-exit:64
- signal:64
- hold:64
- event:64
- errno:64
mentions:
- SIGKILL|signal 9\b
