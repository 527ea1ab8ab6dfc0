origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7755 (its topic, retold as a question)
truth: MACHINE_RESOURCE_<name> and request_<name>.
category:
- lookup
mentions:
- MACHINE_RESOURCE_
