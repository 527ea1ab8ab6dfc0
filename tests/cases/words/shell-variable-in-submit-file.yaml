origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3299 (its topic, retold as a question)
truth: $ENV(HOME).
category:
- lookup
mentions:
- \$ENV\(
