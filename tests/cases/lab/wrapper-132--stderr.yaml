origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The child of the wrapper died of SIGILL (it sent the signal itself), and the shell passed on 128 + 4.
category: [job-crash, job-environment]
codes: ['job-exit:132']
mentions: [SIGILL|illegal instruction]
