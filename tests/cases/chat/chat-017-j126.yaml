origin: written for this set
truth: 'job-exit:126: a command could not be executed.'
category:
- lookup
- job-error
- job-environment
- executable
- undetermined
codes:
- job-exit:126
not_codes:
- shadow-exit:32
- job-exit:32
- signal:32
- hold:32
- event:32
- errno:32
mentions:
- execut|permission
