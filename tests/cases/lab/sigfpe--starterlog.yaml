origin: HTCondor 23.9.6, StarterLog
truth: The program died of SIGFPE (it sent the signal itself).
category: [job-crash]
codes: ['signal:8']
mentions: [SIGFPE|floating.point|arithmetic]
