origin: written for this set
truth: 'signal:4: SIGILL.'
category:
- lookup
- job-crash
- job-environment
- undetermined
codes:
- signal:4
not_codes:
- shadow-exit:4
- job-exit:4
mentions:
- SIGILL|illegal instruction
