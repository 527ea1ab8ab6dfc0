origin: written for this set
truth: 'hold:22: the event log could not be opened.'
category:
- lookup
- file-access
codes:
- hold:22
not_codes:
- event:22
mentions:
- \blog
