origin: a university group's troubleshooting notes, public on GitHub
truth: The script was not executable.
category:
- executable
codes:
- errno:13
mentions:
- chmod|execut(e|able) (permission|bit)|run bit
