origin: written for this set
truth: gpus_minimum_memory, or require_gpus on GlobalMemoryMb.
category:
- lookup
mentions:
- gpus_minimum_memory|require_gpus|GlobalMemoryMb
