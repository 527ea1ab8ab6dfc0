origin: written for this set
truth: The program exited 64.
category:
- job-error
codes:
- job-exit:64
not_codes:
- signal:9
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(memory|killed)
