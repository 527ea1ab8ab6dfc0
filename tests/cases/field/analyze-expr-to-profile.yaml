origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2059
truth: A bug in condor_q's analysis of two function calls joined by &&; the job itself
  was fine. Fixed.
category:
- undetermined
- daemon-failure
- submit-error
- no-match
mentions:
- analy|requirements
