origin: written for this set
truth: Snakemake, run as the job, found a cycle in its own rules.
category:
- job-error
codes:
- job-exit:1
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|snakemake
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(DAGMan)
