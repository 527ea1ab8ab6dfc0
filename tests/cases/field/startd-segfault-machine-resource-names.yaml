origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7755
truth: The 8.8.9 startd crashed while filtering custom resources when MACHINE_RESOURCE_NAMES was set; a bug, since
  fixed.
category:
- daemon-failure
- config
mentions:
- upgrad|newer (version|release)|\bbug\b|report (it|this)|MACHINE_RESOURCE_NAMES
