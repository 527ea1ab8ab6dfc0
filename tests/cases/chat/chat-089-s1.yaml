origin: written for this set
truth: 'job-status:1: idle.'
category:
- lookup
- no-match
- undetermined
codes:
- job-status:1
not_codes:
- job-exit:1
- hold:1
- shadow-exit:5
- job-exit:5
- signal:5
- hold:5
- event:5
- errno:5
mentions:
- idle|wait
