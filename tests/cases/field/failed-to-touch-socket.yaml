origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=2303
truth: The shadow touched its shared-port socket with the user's privileges rather
  than condor's. Fixed.
category:
- daemon-failure
- network
- config
- file-access
- undetermined
mentions:
- socket|shared.?port
