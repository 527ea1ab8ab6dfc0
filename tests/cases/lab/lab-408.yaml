origin: HTCondor 23.9.6, job event log and job stderr
truth: The program failed an assertion and aborted; its wrapper reported 134 = 128 + 6. Memory is not the cause.
category: [job-crash]
codes: ['job-exit:134']
mentions: [SIGABRT|abort|assert]
