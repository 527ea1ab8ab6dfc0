origin: HTCondor 23.9.6, job event log
truth: The job required an attribute that no slot has, and its own periodic_remove removed it after 20 idle seconds.
category: [job-policy, time-limit]
mentions: ['periodic_?remove']
