origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/jobs.md
truth: condor_q -better-analyze with -machine.
category:
- lookup
mentions:
- -(better-?)?analy[sz]e
