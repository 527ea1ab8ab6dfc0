origin: written for this set
truth: 'event:22: disconnected; event:24: reconnection failed.'
category:
- lookup
- disconnect
- undetermined
codes:
- event:22
- event:24
not_codes:
- hold:22
- hold:24
mentions:
- disconnect
- reconnect
