origin: HTCondor 23.9.6, job event log
truth: alice ran condor_rm on her running job.
category: [user-action]
mentions: [condor_rm]
never: [\b(was|were) preempted]
