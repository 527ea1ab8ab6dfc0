origin: a comment in a results checker, public on GitHub
truth: The program wrote past the file size limit and was killed by SIGXFSZ.
category:
- job-crash
- disk
mentions:
- SIGXFSZ|ulimit|file.size|too (large|big)
