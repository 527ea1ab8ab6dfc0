origin: written for this set
truth: 'shadow-exit:114: the deferral time was missed.'
category:
- lookup
- time-limit
- undetermined
codes:
- shadow-exit:114
not_codes:
- job-exit:114
mentions:
- deferr
