origin: written for this set
truth: 'job-exit:127: command or library not found.'
category:
- lookup
- job-error
- job-environment
- executable
- undetermined
codes:
- job-exit:127
not_codes:
- errno:127
- shadow-exit:15
- job-exit:15
- signal:15
- hold:15
- event:15
- errno:15
mentions:
- not (be )?found|missing|find
