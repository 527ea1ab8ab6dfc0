origin: HTCondor 23.9.6, dagman.out
truth: alice ran condor_rm on the job of node call. This log shows that the job was aborted, not by whom.
category: [user-action, undetermined]
mentions: [\bcall\b, condor_rm|removed]
