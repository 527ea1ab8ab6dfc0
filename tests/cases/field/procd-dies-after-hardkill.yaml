origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2247
truth: The procd died when its client, the starter, was killed mid-request; the startd
  then exited. Fixed.
category:
- daemon-failure
mentions:
- procd
