origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The program needs libhdf5.so.10, which the execution point lacks.
category: [job-environment]
codes: ['job-exit:127']
mentions: [libhdf5]
