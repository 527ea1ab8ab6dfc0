origin: written for this set
truth: The greps found nothing; the job exited 3.
category:
- job-error
codes:
- job-exit:3
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(evict|held|shadow exception)
