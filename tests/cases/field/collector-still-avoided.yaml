origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=907
truth: A spurious message from the dead-collector avoidance code. Fixed in 7.4.1.
category:
- network
- undetermined
- success
mentions:
- collector
