origin: HTCondor 23.9.6, job event log
truth: The job's own periodic_remove removed it after 20 seconds of running.
category: [time-limit, job-policy]
mentions: ['periodic_?remove']
