origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: condor_q -long.
category:
- lookup
mentions:
- -l(ong)?\b
