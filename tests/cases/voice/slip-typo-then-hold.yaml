origin: written for this set
truth: A typo at the prompt, then a real missing input.
category:
- input-transfer
not_codes:
- job-exit:127
mentions:
- input
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(command not found|not
  installed)
