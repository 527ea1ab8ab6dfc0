origin: HTCondor 23.9.6, StartLog
truth: An admin ran condor_vacate on the machine; the job ignored SIGTERM and was killed.
category: [eviction, user-action]
mentions: [vacate]
