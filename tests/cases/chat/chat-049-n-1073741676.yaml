origin: written for this set
truth: 'ntstatus:-1073741676: integer division by zero.'
category:
- lookup
- job-crash
- undetermined
codes:
- ntstatus:-1073741676
mentions:
- zero
