origin: written for this set
truth: Died of SIGFPE.
category:
- job-crash
codes:
- signal:8
mentions:
- SIGFPE|floating|arithmetic
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(held|memory)
