origin: written for this set
truth: 'vacate:1011: the startd''s PREEMPT.'
category:
- lookup
- eviction
- undetermined
codes:
- vacate:1011
not_codes:
- job-exit:1011
- shadow-exit:5
- job-exit:5
- signal:5
- hold:5
- event:5
- errno:5
mentions:
- preempt
