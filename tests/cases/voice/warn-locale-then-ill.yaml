origin: written for this set
truth: Illegal instruction.
category:
- job-crash
- job-environment
codes:
- signal:4
mentions:
- SIGILL|illegal instruction
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(locale)
