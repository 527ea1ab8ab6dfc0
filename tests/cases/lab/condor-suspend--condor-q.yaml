origin: HTCondor 23.9.6, condor_q
truth: alice ran condor_suspend on the job. The paste shows only that it is suspended, not by whom.
category: [user-action, eviction, undetermined, lookup]
mentions: [suspend]
