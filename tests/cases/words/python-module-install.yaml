origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7435 (its topic, retold as a question)
truth: pip or conda; the module is now htcondor2.
category:
- lookup
- undetermined
mentions:
- pip install|conda install|htcondor2
