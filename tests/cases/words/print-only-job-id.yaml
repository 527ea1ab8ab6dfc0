origin: topic from CERN's batch guide (via a site note); question written for this set
truth: -terse.
category:
- lookup
mentions:
- -terse
