origin: written for this set
truth: 'vacate:1008: reconnection failed.'
category:
- lookup
- disconnect
- undetermined
codes:
- vacate:1008
not_codes:
- job-exit:1008
mentions:
- reconnect
