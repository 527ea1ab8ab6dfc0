origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2253
truth: A claim was released while its match for a parallel job was still pending; a bug, since fixed.
category: [daemon-failure]
mentions: [parallel, upgrad]
