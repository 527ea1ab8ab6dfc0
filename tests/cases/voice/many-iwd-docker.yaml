origin: written for this set
truth: Two jobs, two faults.
category:
- file-access
- container
codes:
- hold:14
- hold:35
mentions:
- directory|initialdir
- image|docker
