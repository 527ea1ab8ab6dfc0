origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=6587
truth: With no file transfer, the starter failed to write the delegated proxy when
  running as root (a permissions bug, fixed in 8.7.10).
category:
- credential
- undetermined
- input-transfer
mentions:
- proxy
