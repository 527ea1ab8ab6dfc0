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
mentions:
- hold|held
