origin: written from memory of public reports; model-labelled
truth: The binary was built against a newer glibc than the worker has.
category: [job-environment]
mentions: [glibc, container|build|compil|OpSys|newer|older]
