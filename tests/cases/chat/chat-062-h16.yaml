origin: written for this set
truth: 'hold:16: input is being spooled.'
category:
- lookup
- user-action
codes:
- hold:16
not_codes:
- shadow-exit:12
- job-exit:12
- signal:12
- hold:12
- event:12
- errno:12
mentions:
- spool
