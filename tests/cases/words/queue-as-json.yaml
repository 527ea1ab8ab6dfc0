origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_q -json.
category:
- lookup
mentions:
- -json
