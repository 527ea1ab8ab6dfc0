origin: written for this set
truth: SIGBUS, seen through grep.
category:
- job-crash
codes:
- signal:7
mentions:
- SIGBUS|bus error
