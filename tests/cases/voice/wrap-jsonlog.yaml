origin: written for this set
truth: A hold in a service's JSON log.
category:
- input-transfer
codes:
- hold:13
mentions:
- input
