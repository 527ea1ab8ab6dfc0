origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2491 (its topic, retold as a question)
truth: $$(OpSys).
category:
- lookup
mentions:
- \$\$\(
