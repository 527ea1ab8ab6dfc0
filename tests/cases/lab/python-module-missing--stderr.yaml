origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The script imports pandas, which the execution point does not have.
category: [job-environment]
codes: ['job-exit:1']
mentions: [pandas]
