origin: written for this set
truth: 'vacate:1014: draining.'
category:
- lookup
- eviction
- undetermined
codes:
- vacate:1014
not_codes:
- job-exit:1014
- shadow-exit:21
- job-exit:21
- signal:21
- hold:21
- event:21
- errno:21
mentions:
- drain
