origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4305
truth: A restarted schedd could not reconnect to parallel jobs whose machines were down too, and failed until their
  lease ran out; a bug, since fixed.
category: [daemon-failure]
mentions: [parallel, lease]
