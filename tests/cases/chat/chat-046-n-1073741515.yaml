origin: written for this set
truth: 'ntstatus:-1073741515: a DLL was not found.'
category:
- lookup
- job-environment
- job-crash
- undetermined
codes:
- ntstatus:-1073741515
not_codes:
- shadow-exit:11
- job-exit:11
- signal:11
- hold:11
- event:11
- errno:11
mentions:
- DLL
