origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5299
truth: A trial change to the starter's local user log made it fail on vanilla jobs;
  the fix was redone.
category:
- daemon-failure
- undetermined
mentions:
- starter
