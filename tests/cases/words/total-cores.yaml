origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_status -compact.
category:
- lookup
mentions:
- -compact|condor_status[^\n]{0,80}-(af|autoformat)
