origin: written for this set
truth: 'hold:13: input transfer failed; errno:13: permission denied.'
category:
- lookup
- input-transfer
codes:
- hold:13
- errno:13
not_codes:
- signal:13
mentions:
- input
- permission|EACCES
