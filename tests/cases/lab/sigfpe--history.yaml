origin: HTCondor 23.9.6, condor_history -l
truth: The program died of SIGFPE.
category: [job-crash]
codes: ['signal:8']
mentions: [SIGFPE|floating.point|arithmetic]
