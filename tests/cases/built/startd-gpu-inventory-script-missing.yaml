origin: built around a message in HTCondor's programs; model-labelled
truth: MACHINE_RESOURCE_INVENTORY_GPUs still points at the old install.
category: [config, daemon-failure]
mentions: [condor_gpu_discovery|MACHINE_RESOURCE_INVENTORY]
