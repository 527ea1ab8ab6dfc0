origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: allowed_execute_duration or periodic_remove.
category:
- lookup
mentions:
- allowed_(execute|job)_duration|periodic_(remove|hold)
