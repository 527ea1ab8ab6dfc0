origin: topic from CERN's batch guide (via a site note); question written for this set
truth: condor_history -limit or -match.
category:
- lookup
mentions:
- -limit|-match|-since|-scanlimit
