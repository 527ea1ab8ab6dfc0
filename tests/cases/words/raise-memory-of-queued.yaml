origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_qedit 48213 RequestMemory 51200.
category:
- lookup
mentions:
- condor_qedit
