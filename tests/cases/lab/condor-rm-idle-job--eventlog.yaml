origin: HTCondor 23.9.6, job event log
truth: alice ran condor_rm while the job was still idle.
category: [user-action]
mentions: [condor_rm]
never: [\b(was|were) preempted]
