origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4751
truth: READ authorisation was denied, which old tools could not tell from a network
  fault. Tools now report the denial.
category:
- auth
- network
- undetermined
mentions:
- authori|ALLOW_|SchedLog|-debug
