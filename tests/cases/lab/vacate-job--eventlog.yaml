origin: HTCondor 23.9.6, job event log
truth: alice ran condor_vacate_job -fast on the running job, which then started again.
category: [user-action]
mentions: [condor_vacate]
never: [\b(was|were) preempted]
