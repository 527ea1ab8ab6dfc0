origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2233
truth: The event log was read-only, and the 7.6.1 shadow crashed as it tried to hold the job for that; a bug, since
  fixed.
category: [daemon-failure, file-access]
mentions: [crash, event log]
