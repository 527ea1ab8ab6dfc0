origin: a blog's troubleshooting note, public on GitHub
truth: The job's stdout path could not be opened on the execute machine.
category:
- file-access
codes:
- errno:2
mentions:
- director|path
