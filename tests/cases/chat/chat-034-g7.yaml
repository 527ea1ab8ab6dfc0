origin: written for this set
truth: 'signal:7: SIGBUS.'
category:
- lookup
- job-crash
- undetermined
codes:
- signal:7
not_codes:
- job-exit:7
- shadow-exit:20
- job-exit:20
- signal:20
- hold:20
- event:20
- errno:20
mentions:
- SIGBUS|bus error
