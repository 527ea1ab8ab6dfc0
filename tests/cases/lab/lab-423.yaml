origin: HTCondor 23.9.6, job event log
truth: The site's SYSTEM_PERIODIC_REMOVE removed the job for staying held too long.
category: [job-policy]
mentions: [SYSTEM_PERIODIC_REMOVE]
