origin: written for this set
truth: 'signal:6: SIGABRT.'
category:
- lookup
- job-crash
- undetermined
codes:
- signal:6
not_codes:
- job-exit:6
- shadow-exit:34
- job-exit:34
- signal:34
- hold:34
- event:34
- errno:34
mentions:
- SIGABRT|abort
