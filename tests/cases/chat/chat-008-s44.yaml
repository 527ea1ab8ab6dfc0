origin: written for this set
truth: 'shadow-exit:44: the shadow could not write its log.'
category:
- lookup
- daemon-failure
- disk
- file-access
- undetermined
codes:
- shadow-exit:44
not_codes:
- job-exit:44
mentions:
- DPRINTF|\blog
