origin: written for this set
truth: 'signal:25: SIGXFSZ.'
category:
- lookup
- job-crash
- disk
- undetermined
codes:
- signal:25
not_codes:
- job-exit:25
- shadow-exit:2
- job-exit:2
- signal:2
- hold:2
- event:2
- errno:2
mentions:
- SIGXFSZ|file.size
