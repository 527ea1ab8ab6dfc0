origin: topic from CERN's batch guide (via a site note); question written for this set
truth: queue 100 with $(Process).
category:
- lookup
mentions:
- \$\((Process|ProcId|Step)\)
