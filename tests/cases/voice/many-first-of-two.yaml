origin: written for this set
truth: The asker wants 4520, which exited 17.
category:
- job-error
codes:
- job-exit:17
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(SIGKILL|signal 9)
