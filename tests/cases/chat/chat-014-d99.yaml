origin: written for this set
truth: 'daemon-exit:99: the daemon asks not to be restarted.'
category:
- lookup
- daemon-failure
- config
- success
- undetermined
codes:
- daemon-exit:99
not_codes:
- job-exit:99
- shadow-exit:99
mentions:
- restart
