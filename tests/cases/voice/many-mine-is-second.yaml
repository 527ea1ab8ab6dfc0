origin: written for this set
truth: The asker's job is 8812, which lacks an output file.
category:
- output-transfer
codes:
- hold:12
mentions:
- output
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(memory)
