origin: written for this set
truth: 'ntstatus:-1073741510: ended by Ctrl-C or console close.'
category:
- lookup
- job-crash
- eviction
- user-action
- undetermined
codes:
- ntstatus:-1073741510
mentions:
- C(on)?tro?l.C
