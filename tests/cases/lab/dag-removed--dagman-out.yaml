origin: HTCondor 23.9.6, dagman.out
truth: alice ran condor_rm on the DAGMan job.
category: [user-action]
mentions: [condor_rm|removed]
