origin: HTCondor 23.9.6, job event log
truth: The program ran under a 2-second CPU-time rlimit and died of SIGXCPU.
category: [job-crash, time-limit]
codes: ['signal:24']
mentions: [SIGXCPU|CPU.time]
