origin: written for this set
truth: 'signal:8: SIGFPE.'
category:
- lookup
- job-crash
- undetermined
codes:
- signal:8
not_codes:
- job-exit:8
mentions:
- SIGFPE|floating|arithmetic
