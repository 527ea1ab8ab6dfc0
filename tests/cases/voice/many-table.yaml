origin: written for this set
truth: Three different holds.
category:
- time-limit
- job-policy
- file-access
codes:
- hold:46
- hold:26
- hold:7
mentions:
- duration
- SYSTEM_PERIODIC_HOLD|system|admin
- output|stdout
