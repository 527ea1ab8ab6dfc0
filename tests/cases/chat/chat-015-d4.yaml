origin: written for this set
truth: 'daemon-exit:4: the daemon hit an exception.'
category:
- lookup
- daemon-failure
- config
- undetermined
codes:
- daemon-exit:4
not_codes:
- job-exit:4
- shadow-exit:4
- signal:4
mentions:
- except|fatal|ERROR
