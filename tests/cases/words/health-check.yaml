origin: written for this set
truth: STARTD_CRON publishes an attribute that START tests.
category:
- lookup
mentions:
- STARTD_CRON
