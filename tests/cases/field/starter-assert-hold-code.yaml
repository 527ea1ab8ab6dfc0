origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=1587
truth: 'A regression: the starter asserted when output transfer failed through a disconnect
  rather than a hold-worthy error. Fixed.'
category:
- daemon-failure
- output-transfer
- disconnect
mentions:
- transfer|assert
