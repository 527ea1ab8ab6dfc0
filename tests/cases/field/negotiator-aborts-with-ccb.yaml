origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3801
truth: The negotiator watched a CCB connection that was not yet made; fixed in 8.0.2.
category: [daemon-failure]
mentions: [CCB, 8\.0\.2]
