origin: written for this set
truth: 'ntstatus:-1073741502: a DLL failed to initialise.'
category:
- lookup
- job-environment
- job-crash
- undetermined
codes:
- ntstatus:-1073741502
mentions:
- DLL
