origin: written for this set
truth: input = params.in.
category:
- lookup
mentions:
- \binput\s*=|\bshell\s*=
