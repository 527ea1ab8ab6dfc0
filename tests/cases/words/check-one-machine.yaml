origin: topic from CERN's batch guide (via a site note); question written for this set
truth: condor_q -better-analyze -machine, -reverse.
category:
- lookup
- undetermined
- no-match
mentions:
- -machine|-reverse
