origin: findings on a prototype at Fermilab, public on GitHub
truth: The schedd could not write the exported job_queue.log into /root and aborted.
category:
- daemon-failure
- file-access
mentions:
- permission|writ(e|able)
