origin: written from memory in the style of public reports; model-labelled
truth: The job runs the worker's system Python, not the user's conda environment, so the module is missing.
category: [job-environment]
mentions: [uproot, environment|container|getenv]
