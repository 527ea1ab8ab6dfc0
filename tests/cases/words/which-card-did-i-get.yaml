origin: https://github.com/usegalaxy-eu/operations/blob/HEAD/multi-gpu-single-node-htcondor.md
truth: AssignedGPUs in the job ad, or CUDA_VISIBLE_DEVICES in the job.
category:
- lookup
mentions:
- AssignedGPUs|CUDA_VISIBLE_DEVICES
