origin: a Ganga-based submission tool's recorded failure, public on GitHub
truth: The site removed the job for using more scratch disk than allowed.
category:
- disk
mentions:
- request_disk
