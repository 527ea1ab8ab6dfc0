origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2563
truth: The schedd timed out reading the startd's keep-alive, treated it as an unknown claim and answered no, so
  the startd killed the job; a bug fixed in 7.6.4.
category:
- claim
- disconnect
- network
- eviction
mentions:
- keep.?alive|\balive\b|timed? ?out
