origin: written for this set
truth: 'hold:26: the system''s hold policy.'
category:
- lookup
- job-policy
- undetermined
codes:
- hold:26
not_codes:
- shadow-exit:47
- job-exit:47
- signal:47
- hold:47
- event:47
- errno:47
mentions:
- SYSTEM_PERIODIC_HOLD|system|admin
