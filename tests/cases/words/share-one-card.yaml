origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/multi-gpu-single-node-htcondor.md
truth: GPU_DISCOVERY_EXTRA with -divide or -repeat.
category:
- lookup
mentions:
- -divide|-repeat|GPU_DISCOVERY_EXTRA
