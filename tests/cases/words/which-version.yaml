origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: condor_version.
category:
- lookup
mentions:
- condor_version
