origin: written for this set
truth: One success, one segfault, one missing command.
category:
- job-crash
- job-environment
- job-error
codes:
- signal:11
- job-exit:127
mentions:
- SIGSEGV|segmentation|segfault
- not (be )?found|missing
