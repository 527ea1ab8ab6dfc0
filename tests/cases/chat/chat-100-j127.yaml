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
- shadow-exit:100
- job-exit:100
- signal:100
- hold:100
- event:100
- errno:100
- shadow-exit:1
- job-exit:1
- signal:1
- hold:1
- event:1
- errno:1
mentions:
- not (be )?found|missing|find
