origin: HTCondor 23.9.6, StartLog
truth: An admin ran condor_drain -fast with the reason "PSU swap", which killed the running job at once.
category: [eviction]
mentions: [drain]
