origin: written for this set
truth: 'event:40: file transfer.'
category:
- lookup
- success
- undetermined
codes:
- event:40
not_codes:
- job-exit:40
mentions:
- transfer
