origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The script calls `module`, which is not defined in a job's shell.
category: [job-environment]
codes: ['job-exit:127']
mentions: [module]
