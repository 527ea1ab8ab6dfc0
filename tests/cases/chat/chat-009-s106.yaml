origin: written for this set
truth: 'shadow-exit:106: the shadow was given bad arguments.'
category:
- lookup
- daemon-failure
- config
- undetermined
codes:
- shadow-exit:106
not_codes:
- job-exit:106
mentions:
- USAGE|argument
