origin: written for this set
truth: request_cpus = 8.
category:
- lookup
mentions:
- request_cpus
