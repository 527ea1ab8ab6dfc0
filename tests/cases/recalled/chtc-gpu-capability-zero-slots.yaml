origin: written from memory in the style of public reports; model-labelled
truth: No GPU satisfies require_gpus, which asks for 400 GB of GPU memory.
category: [no-match]
mentions: ['require_?gpus|GlobalMemoryMb']
