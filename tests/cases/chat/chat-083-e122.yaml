origin: written for this set
truth: 'errno:122: quota exceeded.'
category:
- lookup
- disk
- undetermined
codes:
- errno:122
not_codes:
- job-exit:122
mentions:
- quota
