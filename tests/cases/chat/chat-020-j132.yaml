origin: written for this set
truth: 'job-exit:132: 128+4, illegal instruction.'
category:
- lookup
- job-crash
- job-error
- job-environment
- undetermined
codes:
- job-exit:132
not_codes:
- shadow-exit:9
- job-exit:9
- signal:9
- hold:9
- event:9
- errno:9
mentions:
- SIGILL|illegal instruction
