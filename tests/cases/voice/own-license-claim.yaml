origin: written for this set
truth: The solver could not get a licence seat and exited 9.
category:
- job-error
- job-environment
codes:
- job-exit:9
not_codes:
- signal:9
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|licen
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(startd|slot refused)
