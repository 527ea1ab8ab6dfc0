origin: written for this set
truth: 'hold:46: allowed_job_duration exceeded.'
category:
- lookup
- time-limit
codes:
- hold:46
not_codes:
- shadow-exit:72
- job-exit:72
- signal:72
- hold:72
- event:72
- errno:72
mentions:
- duration|time
