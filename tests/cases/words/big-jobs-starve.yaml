origin: written for this set
truth: Run condor_defrag.
category:
- lookup
mentions:
- defrag
