origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3919
truth: 'Noise: the schedd tried to remove standard-universe checkpoints from a server
  that was never configured. Fixed.'
category:
- config
- undetermined
- success
- network
mentions:
- checkpoint|SchedLog
