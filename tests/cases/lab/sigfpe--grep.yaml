origin: HTCondor 23.9.6, grep of SchedLog and ShadowLog
truth: The program died of SIGFPE (it sent the signal itself); the shadow exits 100 for any job that ends.
category: [job-crash]
codes: ['signal:8', 'shadow-exit:100']
not_codes: ['job-exit:100']
mentions: [SIGFPE|floating.point|arithmetic]
