origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7409
truth: The gridmanager asserted on a Condor-C job whose proxy file had gone and whose lease had run out; a bug,
  since fixed.
category: [daemon-failure, grid]
mentions: [proxy, 8\.8\.7]
