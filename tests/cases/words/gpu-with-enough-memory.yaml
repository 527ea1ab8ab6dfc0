origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: gpus_minimum_memory or require_gpus.
category:
- lookup
mentions:
- gpus_minimum_memory|require_gpus|GlobalMemoryMb
