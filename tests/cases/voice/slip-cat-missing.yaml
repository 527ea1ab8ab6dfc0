origin: written for this set
truth: A mistyped file name, then a real abort.
category:
- job-crash
codes:
- signal:6
mentions:
- SIGABRT|abort
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(no such file|missing)
