origin: HTCondor 23.9.6, condor_q and condor_history
truth: The job's own periodic_remove removed it. The paste shows only that it was removed.
category: [undetermined]
mentions: [RemoveReason|event log|condor_history.* -l\b]
