origin: written for this set
truth: 'hold:20: the deferral time was missed.'
category:
- lookup
- time-limit
codes:
- hold:20
not_codes:
- job-exit:20
mentions:
- deferr
