origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The job printed a warning and exited 0.
category: [success]
codes: ['job-exit:0']
