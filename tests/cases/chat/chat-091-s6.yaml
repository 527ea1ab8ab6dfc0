origin: written for this set
truth: 'job-status:6: transferring output.'
category:
- lookup
- success
- undetermined
codes:
- job-status:6
not_codes:
- hold:6
- signal:6
- shadow-exit:35
- job-exit:35
- signal:35
- hold:35
- event:35
- errno:35
mentions:
- transferring|output
