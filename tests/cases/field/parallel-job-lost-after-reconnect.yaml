origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2291
truth: After a schedd crash the parallel job reconnected, but the schedd did not recognise the claims at the next
  keep-alive, so the startd killed the job; a bug in the dedicated scheduler's lease handling.
category:
- claim
- disconnect
- eviction
mentions:
- (schedd|scheduler).{0,120}(claim|keep.?alive|lease)|claim.{0,120}schedd
