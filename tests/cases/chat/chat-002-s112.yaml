origin: written for this set
truth: 'shadow-exit:112: the job is to be held.'
category:
- lookup
- job-policy
- undetermined
codes:
- shadow-exit:112
not_codes:
- job-exit:112
- shadow-exit:26
- job-exit:26
- signal:26
- hold:26
- event:26
- errno:26
mentions:
- hold|held
