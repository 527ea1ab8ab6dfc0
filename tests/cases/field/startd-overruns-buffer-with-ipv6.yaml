origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6461
truth: Long IPv6 addresses overran a fixed buffer while the startd started a starter; a bug, since fixed.
category: [daemon-failure]
mentions: [IPv6, '8\.6\.[79]']
