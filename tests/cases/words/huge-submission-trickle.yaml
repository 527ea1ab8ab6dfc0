origin: topic from CERN's batch guide (via a site note); question written for this set
truth: max_materialize or max_idle.
category:
- lookup
mentions:
- max_materialize|max_idle
