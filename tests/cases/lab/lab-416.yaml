origin: HTCondor 23.9.6, SchedLog
truth: job_queue.log has a corrupt record inside a closed transaction, so the schedd cannot start.
category: [daemon-failure]
mentions: [job_queue\.log|job queue]
