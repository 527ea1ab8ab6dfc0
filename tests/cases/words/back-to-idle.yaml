origin: written for this set
truth: The cause is not shown; the job's event log or vacate reason tells.
category:
- lookup
- undetermined
mentions:
- (event|job|user).{0,5} log|VacateReason|ShadowLog
