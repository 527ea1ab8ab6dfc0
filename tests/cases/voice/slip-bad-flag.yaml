origin: written for this set
truth: A wrong flag, then no slot with 16 GPUs.
category:
- no-match
mentions:
- GPU|request_gpus
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(argument|option)
