origin: written for this set
truth: The cause is not shown; see the error file, event log or condor_history.
category:
- lookup
- undetermined
mentions:
- condor_history|(event|job|user).{0,5} log|stderr|error file
