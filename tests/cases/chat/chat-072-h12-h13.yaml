origin: written for this set
truth: 'hold:12: output transfer failed; hold:13: input transfer failed.'
category:
- lookup
- output-transfer
- input-transfer
codes:
- hold:12
- hold:13
not_codes:
- signal:12
- signal:13
mentions:
- output
- input
