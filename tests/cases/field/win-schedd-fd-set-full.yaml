origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6957
truth: A Windows schedd went past the number of sockets that it can watch; a bug, fixed in 8.8.2.
category: [daemon-failure]
mentions: [8\.8\.2, socket|connection]
