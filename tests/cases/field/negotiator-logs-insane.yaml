origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2245
truth: An unstable sort made the negotiator hand out one slot twice; fixed in 8.0.2.
category: [success, daemon-failure]
mentions: [twice]
