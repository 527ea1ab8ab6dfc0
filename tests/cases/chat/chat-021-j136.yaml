origin: written for this set
truth: 'job-exit:136: 128+8, arithmetic fault.'
category:
- lookup
- job-crash
- job-error
- undetermined
codes:
- job-exit:136
mentions:
- SIGFPE|floating|arithmetic
