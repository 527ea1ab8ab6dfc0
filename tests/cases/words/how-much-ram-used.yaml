origin: written for this set
truth: MemoryUsage in condor_history, or the usage table in the event log.
category:
- lookup
mentions:
- MemoryUsage|ResidentSetSize|(usage|resources?) table
