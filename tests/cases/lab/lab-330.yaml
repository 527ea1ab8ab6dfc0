origin: HTCondor 23.9.6, ShadowLog
truth: The program ran an illegal instruction and died of signal 4.
category: [job-crash]
codes: ['signal:4', 'shadow-exit:100']
not_codes: ['shadow-exit:4']
mentions: [SIGILL|illegal instruction]
