origin: written for this set
truth: 'ntstatus:-1073741515: a DLL was not found.'
category:
- lookup
- job-environment
- job-crash
- undetermined
codes:
- ntstatus:-1073741515
mentions:
- DLL
