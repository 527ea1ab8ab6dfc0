origin: written for this set
truth: An earlier eviction is over; output cannot be written for quota.
category:
- output-transfer
- disk
codes:
- hold:12
- errno:122
mentions:
- quota
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(evict)
