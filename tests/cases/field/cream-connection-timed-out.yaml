origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=955
truth: The CREAM service timed out and the gridmanager held the job; it now retries
  and pings.
category:
- grid
- network
mentions:
- time.?out|timed out|reach|connect
