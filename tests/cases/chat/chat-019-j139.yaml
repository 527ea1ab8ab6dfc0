origin: written for this set
truth: 'job-exit:139: 128+11, a segfault.'
category:
- lookup
- job-crash
- job-error
- undetermined
codes:
- job-exit:139
not_codes:
- shadow-exit:11000
- job-exit:11000
- signal:11000
- hold:11000
- event:11000
- errno:11000
- shadow-exit:16
- job-exit:16
- signal:16
- hold:16
- event:16
- errno:16
mentions:
- SIGSEGV|segmentation|segfault
