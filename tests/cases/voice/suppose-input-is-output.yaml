origin: written for this set
truth: An output file was not produced.
category:
- output-transfer
codes:
- hold:12
mentions:
- output
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(input file)
