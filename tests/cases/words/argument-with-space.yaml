origin: written for this set
truth: Put the arguments in double quotes and that one in single quotes.
category:
- lookup
mentions:
- single.quot|arguments\s*=\s*"[^\n]*'
