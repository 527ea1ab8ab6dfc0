origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The script calls samtools, which is not installed on the execution point, so the shell exited 127.
category: [job-environment]
codes: ['job-exit:127']
mentions: [samtools]
