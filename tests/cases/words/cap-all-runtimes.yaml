origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/htcondor/wallclock-time-limit.md
truth: SYSTEM_PERIODIC_HOLD or SYSTEM_PERIODIC_REMOVE.
category:
- lookup
mentions:
- SYSTEM_PERIODIC_(HOLD|REMOVE)
