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
- shadow-exit:115
mentions:
- SIGSEGV|segmentation|segfault
