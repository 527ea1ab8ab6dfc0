origin: written for this set
truth: 'job-status:3: removed.'
category:
- lookup
- user-action
- undetermined
codes:
- job-status:3
not_codes:
- job-exit:3
- hold:3
mentions:
- remov
