origin: written for this set
truth: 'errno:24: too many open files.'
category:
- lookup
- daemon-failure
- config
- file-access
- undetermined
codes:
- errno:24
not_codes:
- signal:24
- hold:24
- shadow-exit:4096
- job-exit:4096
- signal:4096
- hold:4096
- event:4096
- errno:4096
mentions:
- open files|descriptor|EMFILE
