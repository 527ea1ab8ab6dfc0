origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2845
truth: Authentication failed but was optional, after which the two sides disagreed on encrypting the claim id; a
  bug, since fixed.
category: [auth]
mentions: [encrypt]
