origin: written for this set
truth: A schedd job transform.
category:
- lookup
mentions:
- JOB_TRANSFORM
