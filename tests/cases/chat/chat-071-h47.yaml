origin: written for this set
truth: 'hold:47: allowed_execute_duration exceeded.'
category:
- lookup
- time-limit
codes:
- hold:47
not_codes:
- job-exit:47
mentions:
- duration|time
