origin: topic from CERN's batch guide (via a site note); question written for this set
truth: requirements on OpSysAndVer.
category:
- lookup
mentions:
- OpSysAndVer|OpSysMajorVer|WantOS
