origin: topic from CERN's batch guide (via a site note); question written for this set
truth: 'They are in another schedd: condor_q -global or -name.'
category:
- lookup
- undetermined
mentions:
- -global|-name
