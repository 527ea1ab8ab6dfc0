origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3009
truth: A race in the count of local-universe jobs stopped the schedd; fixed in 7.8.1.
category: [daemon-failure]
mentions: [7\.8\.1]
