origin: written for this set
truth: 'job-exit:134: 128+6, an abort.'
category:
- lookup
- job-crash
- job-error
- undetermined
codes:
- job-exit:134
not_codes:
- shadow-exit:6
- job-exit:6
- signal:6
- hold:6
- event:6
- errno:6
mentions:
- SIGABRT|abort
