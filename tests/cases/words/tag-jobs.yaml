origin: written for this set
truth: A custom attribute with +Name or My.Name, and -constraint.
category:
- lookup
mentions:
- \+\w+\s*=|\bMy\.\w+\s*=|custom (job )?attribute
