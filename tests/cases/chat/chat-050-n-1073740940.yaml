origin: written for this set
truth: 'ntstatus:-1073740940: heap corruption.'
category:
- lookup
- job-crash
- undetermined
codes:
- ntstatus:-1073740940
not_codes:
- shadow-exit:4
- job-exit:4
- signal:4
- hold:4
- event:4
- errno:4
mentions:
- heap
