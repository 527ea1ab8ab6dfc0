origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1319
truth: The constraint is not a valid expression; old condor_status reported that as
  a communication error. Fixed.
category:
- undetermined
- submit-error
- user-action
- lookup
- config
mentions:
- constraint|expression|syntax
