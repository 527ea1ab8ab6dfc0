origin: HTCondor 23.9.6, StartLog and ShadowLog
truth: An admin ran condor_off -peaceful -startd; the startd waited for the job, which exited 0, and then shut down.
category: [success]
never: [job (was|were) (preempted|evicted|killed)]
