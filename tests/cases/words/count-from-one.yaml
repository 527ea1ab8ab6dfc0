origin: written for this set
truth: Define n = $(Process)+1 and use $INT(n).
category:
- lookup
mentions:
- \$INT\(|\$\$\(\[
