origin: written for this set
truth: 'errno:110: timed out.'
category:
- lookup
- network
- undetermined
codes:
- errno:110
not_codes:
- shadow-exit:110
- shadow-exit:9618
- job-exit:9618
- signal:9618
- hold:9618
- event:9618
- errno:9618
mentions:
- time.{0,3}out
