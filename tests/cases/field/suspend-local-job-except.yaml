origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3259
truth: Suspending a local or scheduler universe job is unsupported and made the schedd
  except. Fixed.
category:
- daemon-failure
mentions:
- schedd
