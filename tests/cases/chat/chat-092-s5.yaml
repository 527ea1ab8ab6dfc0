origin: written for this set
truth: 'job-status:5: held.'
category:
- lookup
- undetermined
codes:
- job-status:5
not_codes:
- hold:5
- signal:5
mentions:
- held|hold
