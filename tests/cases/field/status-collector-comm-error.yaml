origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1363
truth: Querying collector ads needed a higher authorisation level than other queries.
  Changed.
category:
- auth
- network
- undetermined
mentions:
- authori|ALLOW_|CollectorLog|-debug
