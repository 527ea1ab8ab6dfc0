origin: HTCondor 23.9.6, job event log and job stderr
truth: The program needs a newer glibc than the execution point has.
category: [job-environment]
codes: ['job-exit:1']
mentions: [glibc]
