origin: written for this set
truth: 'signal:11: SIGSEGV.'
category:
- lookup
- job-crash
- undetermined
codes:
- signal:11
not_codes:
- job-exit:11
- shadow-exit:9
- job-exit:9
- signal:9
- hold:9
- event:9
- errno:9
mentions:
- SIGSEGV|segmentation|segfault
