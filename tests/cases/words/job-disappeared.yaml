origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: condor_history or the event log.
category:
- lookup
- undetermined
mentions:
- condor_history
