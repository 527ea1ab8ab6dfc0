origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_q -af with the attributes.
category:
- lookup
mentions:
- -af\b|-autoformat|-format\b
