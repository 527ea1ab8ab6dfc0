origin: topic from CERN's batch guide (via a site note, read_file id 70104038817); question written for this set
truth: queue 100 with $(Process).
category:
- lookup
mentions:
- \$\((Process|ProcId|Step)\)
