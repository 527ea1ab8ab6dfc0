origin: a simulation project's notes, public on GitHub
truth: Two workers did not mount /home, and the executable was used in place (transfer_executable = False).
category:
- executable
codes:
- errno:2
mentions:
- mount|shared file ?system|transfer_executable|(exist|visible|there) on (the|that|those)
