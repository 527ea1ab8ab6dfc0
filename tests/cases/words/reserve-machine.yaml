origin: written for this set
truth: A START expression on Owner or the group.
category:
- lookup
mentions:
- \bSTART\s*=|START expression
