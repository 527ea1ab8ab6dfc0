origin: HTCondor 23.9.6, job event log
truth: The wrapper runs its program under timeout(1), which ended it and exited 124. The log shows only the exit code.
category: [job-error, time-limit]
codes: ['job-exit:124']
