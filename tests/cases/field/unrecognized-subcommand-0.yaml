origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=4739
truth: The shadow read the wrong attribute of a plugin-upload message; noise only,
  the transfer worked. Fixed.
category:
- output-transfer
- undetermined
- success
- daemon-failure
mentions:
- transfer
