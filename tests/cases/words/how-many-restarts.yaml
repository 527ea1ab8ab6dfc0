origin: written for this set
truth: NumJobStarts.
category:
- lookup
mentions:
- NumJobStarts|NumShadowStarts|JobRunCount
