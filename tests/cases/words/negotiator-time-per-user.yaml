origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3527 (its topic, retold as a question)
truth: NEGOTIATOR_MAX_TIME_PER_SUBMITTER.
category:
- lookup
mentions:
- NEGOTIATOR_MAX_TIME_PER_(SUBMITTER|SCHEDD|PIESPIN)
