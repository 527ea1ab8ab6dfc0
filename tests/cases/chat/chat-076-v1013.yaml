origin: written for this set
truth: 'vacate:1013: the startd shut down.'
category:
- lookup
- eviction
- undetermined
codes:
- vacate:1013
not_codes:
- job-exit:1013
mentions:
- shut
