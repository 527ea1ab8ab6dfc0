origin: HTCondor 23.9.6, SchedLog
truth: MAX_JOBS_RUNNING = 0 on the schedd, so it starts no job.
category: [no-match, config]
mentions: [MAX_JOBS_RUNNING]
