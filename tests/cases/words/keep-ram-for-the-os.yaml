origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5775 (its topic, retold as a question)
truth: RESERVED_MEMORY.
category:
- lookup
mentions:
- RESERVED_MEMORY|\bMEMORY ?=
