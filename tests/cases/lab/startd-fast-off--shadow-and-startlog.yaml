origin: HTCondor 23.9.6, ShadowLog and StartLog
truth: An admin ran condor_off -fast -startd while the job ran.
category: [eviction]
codes: ['shadow-exit:107']
mentions: ['shut ?down|shutting down|condor_off']
