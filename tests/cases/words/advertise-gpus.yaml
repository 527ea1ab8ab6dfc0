origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/multi-gpu-single-node-htcondor.md
truth: 'use feature : GPUs, which runs condor_gpu_discovery; restart the startd.'
category:
- lookup
mentions:
- feature\s*:\s*GPUs|condor_gpu_discovery
