origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3947
truth: The schedd aborted on a bad file descriptor in select while killing hung shadows; a bug fixed in 8.0.4.
category:
- daemon-failure
mentions:
- upgrad|newer (version|release)|\bbug\b|report (it|this)|file descriptor
