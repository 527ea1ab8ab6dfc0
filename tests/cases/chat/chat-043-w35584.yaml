origin: written for this set
truth: 'wait-status:35584: exit code 139.'
category:
- lookup
- job-error
- job-crash
- undetermined
codes:
- wait-status:35584
not_codes:
- job-exit:35584
mentions:
- \b139\b
