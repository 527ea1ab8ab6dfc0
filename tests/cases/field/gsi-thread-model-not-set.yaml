origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5061
truth: A newer Globus library forced threads on, which HTCondor took for a failure; fixed in 8.2.9. The line is
  rebuilt around the words that the ticket gives.
category: [auth, credential]
mentions: [Globus, 8\.2\.9]
