origin: written for this set
truth: 'event:13: released.'
category:
- lookup
- user-action
- success
- undetermined
codes:
- event:13
not_codes:
- hold:13
- errno:13
mentions:
- releas
