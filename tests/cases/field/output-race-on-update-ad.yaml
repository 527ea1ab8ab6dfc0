origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6609
truth: The startd renamed its own temporary file while the starter was sending the output. The line is rebuilt around
  the words that the ticket gives.
category: [output-transfer]
mentions: [startd|HTCondor's own]
