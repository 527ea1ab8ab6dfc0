origin: written for this set
truth: 'shadow-exit:116: reconnection failed.'
category:
- lookup
- disconnect
- undetermined
codes:
- shadow-exit:116
not_codes:
- job-exit:116
- shadow-exit:40
- job-exit:40
- signal:40
- hold:40
- event:40
- errno:40
mentions:
- reconnect
