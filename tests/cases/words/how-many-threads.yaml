origin: topic from CERN's batch guide (via a site note); question written for this set
truth: request_cpus = 8.
category:
- lookup
mentions:
- request_cpus
