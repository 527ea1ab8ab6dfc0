origin: https://www.doc.ic.ac.uk/csg/services/hpc/condor
truth: condor_status.
category:
- lookup
mentions:
- condor_status
