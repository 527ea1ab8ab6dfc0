origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1001
truth: WANT_SUSPEND evaluated to UNDEFINED, which was fatal before 7.4.2. The line is rebuilt around the words that
  the ticket gives.
category: [config, daemon-failure]
mentions: [undefined, WANT_SUSPEND]
