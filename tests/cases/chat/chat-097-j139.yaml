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
- hold:34
mentions:
- SIGSEGV|segmentation|segfault
