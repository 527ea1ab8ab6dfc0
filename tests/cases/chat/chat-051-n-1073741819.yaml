origin: written for this set
truth: 'ntstatus:-1073741819: an access violation.'
category:
- lookup
- job-crash
- undetermined
codes:
- ntstatus:-1073741819
not_codes:
- shadow-exit:12
- job-exit:12
- signal:12
- hold:12
- event:12
- errno:12
mentions:
- access.violation
