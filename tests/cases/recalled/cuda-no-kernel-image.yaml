origin: written from memory in the style of public reports; model-labelled
truth: The PyTorch build has no kernels for compute capability 8.0. Use a newer build or restrict the GPUs matched by
  capability.
category: [job-environment]
mentions: [capabilit|sm_80|architecture, require_gpus|gpus_m(ax|in)imum_capability|CUDACapability|newer|rebuild|upgrade]
