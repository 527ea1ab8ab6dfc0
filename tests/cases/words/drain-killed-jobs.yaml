origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: Graceful draining waits only for MaxJobRetirementTime, 0 by default.
category:
- lookup
mentions:
- MaxJobRetirementTime|-peaceful
