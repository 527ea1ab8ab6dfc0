origin: written for this set
truth: 'errno:28: no space left.'
category:
- lookup
- disk
- undetermined
codes:
- errno:28
not_codes:
- hold:28
mentions:
- space|full|ENOSPC
