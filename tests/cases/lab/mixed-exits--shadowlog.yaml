origin: HTCondor 23.9.6, grep of ShadowLog, several jobs
truth: Many jobs ended, each in its own way. 432.0 died of SIGFPE.
category: [job-crash]
codes: ['signal:8']
mentions: [SIGFPE|floating.point|arithmetic]
