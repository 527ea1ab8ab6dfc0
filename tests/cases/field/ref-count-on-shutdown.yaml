origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1915
truth: A schedd bug in closing sockets at shutdown. Fixed in 7.5.6.
category:
- daemon-failure
mentions:
- assert|internal|\bbug\b|upgrad|newer|report|version
