origin: written for this set
truth: 'signal:24: SIGXCPU.'
category:
- lookup
- job-crash
- time-limit
- undetermined
codes:
- signal:24
not_codes:
- job-exit:24
- hold:24
mentions:
- SIGXCPU|CPU.time
