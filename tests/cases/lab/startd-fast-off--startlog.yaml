origin: HTCondor 23.9.6, StartLog
truth: An admin ran condor_off -fast -startd, which killed the running job at once.
category: [eviction]
mentions: ['shut ?down|shut down|condor_off']
