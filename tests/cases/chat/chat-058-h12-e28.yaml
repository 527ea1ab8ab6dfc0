origin: written for this set
truth: 'hold:12: output transfer failed; errno:28: no space left.'
category:
- lookup
- output-transfer
- disk
codes:
- hold:12
- errno:28
not_codes:
- event:12
- hold:28
mentions:
- output
- space|full|ENOSPC
