origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6339 (its topic, retold as a question)
truth: NETWORK_INTERFACE.
category:
- lookup
- network
- config
mentions:
- NETWORK_INTERFACE
