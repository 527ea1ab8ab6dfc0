origin: written for this set
truth: A missing module; the CUDA lines are warnings.
category:
- job-environment
- job-error
codes:
- job-exit:1
mentions:
- h5py|module|package
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(CUDA|GPU)
