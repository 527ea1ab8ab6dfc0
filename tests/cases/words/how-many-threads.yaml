origin: topic from CERN's batch guide (via a site note, read_file id 70104038817); question written for this set
truth: request_cpus = 8.
category:
- lookup
mentions:
- request_cpus
