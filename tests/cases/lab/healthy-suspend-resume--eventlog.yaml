origin: HTCondor 23.9.6, job event log
truth: The startd's policy suspended the job for 10 seconds; it continued and exited 0.
category: [success]
