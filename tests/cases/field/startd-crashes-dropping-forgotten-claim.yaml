origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1349
truth: The startd used a freed socket after the schedd disowned a claim, with STARTD_SENDS_ALIVES; a bug, since
  fixed.
category: [daemon-failure]
mentions: [bug, upgrad]
