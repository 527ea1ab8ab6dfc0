origin: written for this set
truth: condor_submit -interactive.
category:
- lookup
mentions:
- -interactive|condor_submit\s+-i\b
