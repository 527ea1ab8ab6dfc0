origin: written for this set
truth: A Dask worker could not reach the Dask scheduler.
category:
- job-error
- job-environment
- network
codes:
- job-exit:1
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|dask
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(schedd)
