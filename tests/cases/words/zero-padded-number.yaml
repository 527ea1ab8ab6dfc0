origin: written for this set
truth: $INT(Process,%03d).
category:
- lookup
mentions:
- \$INT\(
