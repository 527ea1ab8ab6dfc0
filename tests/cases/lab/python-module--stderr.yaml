origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The execution point's Python has no numpy, so the import failed and the program exited 1.
category: [job-environment]
codes: ['job-exit:1']
mentions: [numpy]
