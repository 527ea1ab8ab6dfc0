origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_off -peaceful, or condor_drain with retirement time.
category:
- lookup
mentions:
- -peaceful|condor_drain
