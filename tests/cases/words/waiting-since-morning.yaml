origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/admin_day_to_day.md
truth: The cause is not shown; condor_q -better-analyze tells.
category:
- lookup
- undetermined
mentions:
- -(better-?)?analy[sz]e
