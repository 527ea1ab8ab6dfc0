origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3331
truth: 'A race: the startd got a match for a slot already drained and excepted. Fixed.'
category:
- daemon-failure
mentions:
- startd|drain
