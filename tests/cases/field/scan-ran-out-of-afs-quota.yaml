origin: a scan tool's notes, public on GitHub
truth: 300 batches each returned about 1 GB to an AFS volume, which ran out of quota.
category:
- disk
- output-transfer
codes:
- errno:122
mentions:
- quota
