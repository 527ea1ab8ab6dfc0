origin: written for this set
truth: transfer_executable = false.
category:
- lookup
mentions:
- transfer_executable
