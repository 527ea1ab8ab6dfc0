origin: an analysis group's notes, public on GitHub
truth: The job's script exited non-zero and on_exit_hold held it; the cause is in the .err file.
category:
- job-error
- job-policy
- undetermined
mentions:
- stderr|\.err|error (file|output)
