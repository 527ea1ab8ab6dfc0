origin: written for this set
truth: 'vacate:1019: user priority preemption.'
category:
- lookup
- eviction
- undetermined
codes:
- vacate:1019
not_codes:
- job-exit:1019
mentions:
- priorit
