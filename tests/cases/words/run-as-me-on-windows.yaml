origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2643 (its topic, retold as a question)
truth: run_as_owner with a credd and stored password.
category:
- lookup
mentions:
- run_as_owner
