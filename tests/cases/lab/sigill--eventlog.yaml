origin: HTCondor 23.9.6, job event log
truth: The program ran an illegal instruction and died of SIGILL.
category: [job-crash]
codes: ['signal:4']
not_codes: ['job-exit:4', 'shadow-exit:4']
mentions: [SIGILL|illegal instruction]
