origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The script tries to create /opt/cache on the execution point, where it may not write, and exits 1.
category: [job-error, job-environment, file-access]
codes: ['job-exit:1']
mentions: [/opt/cache]
