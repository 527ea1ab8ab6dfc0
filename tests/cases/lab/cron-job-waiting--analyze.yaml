origin: HTCondor 23.9.6, condor_q -better-analyze
truth: 'Nothing is broken: the job has cron_hour = 2 and cron_minute = 30, and cannot match until shortly before
  that time.'
category: [success, no-match]
mentions: [deferral|cron]
never: [missed]
