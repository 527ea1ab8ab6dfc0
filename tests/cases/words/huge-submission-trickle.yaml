origin: topic from CERN's batch guide (via a site note, read_file id 70104038817); question written for this set
truth: max_materialize or max_idle.
category:
- lookup
mentions:
- max_materialize|max_idle
