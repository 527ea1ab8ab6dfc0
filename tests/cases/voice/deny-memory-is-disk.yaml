origin: written for this set
truth: Held for disk, not memory.
category:
- disk
codes:
- hold:21
mentions:
- request_disk
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(memory limit)
