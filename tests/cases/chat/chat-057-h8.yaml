origin: written for this set
truth: 'hold:8: stdin could not be opened.'
category:
- lookup
- file-access
codes:
- hold:8
not_codes:
- signal:8
mentions:
- input|stdin
