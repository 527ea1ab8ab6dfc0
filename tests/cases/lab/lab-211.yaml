origin: HTCondor 23.9.6, job event log and job stderr
truth: Rscript is not installed on the execution point.
category: [job-environment]
codes: ['job-exit:127']
mentions: [Rscript]
