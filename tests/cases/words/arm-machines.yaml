origin: topic from CERN's batch guide (via a site note); question written for this set
truth: requirements on Arch.
category:
- lookup
mentions:
- \bArch\b
