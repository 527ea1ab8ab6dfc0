origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2231
truth: The group had its full quota of 5, so further jobs were rejected; the negotiator
  was changed to stop after the first rejection.
category:
- no-match
mentions:
- quota
