origin: written for this set
truth: 'job-exit:141: 128+13, broken pipe.'
category:
- lookup
- job-crash
- job-error
- undetermined
codes:
- job-exit:141
mentions:
- SIGPIPE|pipe
