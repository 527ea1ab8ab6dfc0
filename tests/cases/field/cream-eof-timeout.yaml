origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1931
truth: Too large a batch of CREAM register commands broke the connection; batches
  were cut to 10 and retried.
category:
- grid
- network
mentions:
- time.?out|timed out|connection|remote
