origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5283
truth: The shared port daemon hung on Windows because an endpoint spun on ERROR_PIPE_CONNECTED.
  Fixed.
category:
- network
- daemon-failure
- undetermined
mentions:
- shared.?port|connect|collector
