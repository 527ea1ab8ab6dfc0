origin: written for this set
truth: 'job-exit:0: success.'
category:
- lookup
- success
- undetermined
codes:
- job-exit:0
not_codes:
- shadow-exit:137
- job-exit:137
- signal:137
- hold:137
- event:137
- errno:137
- shadow-exit:139
- job-exit:139
- signal:139
- hold:139
- event:139
- errno:139
mentions:
- succe|normal|no error
