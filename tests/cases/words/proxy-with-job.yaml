origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4415 (its topic, retold as a question)
truth: x509userproxy or use_x509userproxy.
category:
- lookup
mentions:
- x509userproxy
