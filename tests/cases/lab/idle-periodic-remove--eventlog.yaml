origin: HTCondor 23.9.6, job event log
truth: The job asked for 48 cores and stayed idle, and its own periodic_remove removed it after 20 s.
category: [job-policy, time-limit]
mentions: ['periodic_?remove']
