origin: written for this set
truth: 'daemon-exit:44: the daemon could not write its log.'
category:
- lookup
- daemon-failure
- disk
- file-access
- undetermined
codes:
- daemon-exit:44
not_codes:
- job-exit:44
- shadow-exit:44
- shadow-exit:100
- job-exit:100
- signal:100
- hold:100
- event:100
- errno:100
mentions:
- DPRINTF|(write|open).{0,40}log|log.{0,40}(writ|open)
