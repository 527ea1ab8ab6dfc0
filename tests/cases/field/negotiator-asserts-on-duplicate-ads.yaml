origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=593
truth: Two advertised machine ads had the same Name, on which the negotiator asserted; a bug, since fixed.
category: [daemon-failure]
mentions: [same name|duplicate]
