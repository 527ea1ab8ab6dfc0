origin: written for this set
truth: 'shadow-exit:100: the job ended.'
category:
- lookup
- success
- undetermined
codes:
- shadow-exit:100
not_codes:
- job-exit:100
- shadow-exit:115
- job-exit:115
- signal:115
- hold:115
- event:115
- errno:115
mentions:
- JOB_EXITED|job (has )?(exited|ended|finished)|normal
