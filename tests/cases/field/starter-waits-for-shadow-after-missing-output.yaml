origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5121
truth: The job did not make its output file and was held; the starter then waited for the shadow that had exited,
  a bug fixed in 8.2.9.
category: [output-transfer]
mentions: [fit\.mat]
