origin: written for this set
truth: The schedd's submission limit; the warning is incidental.
category:
- submit-error
mentions:
- MAX_JOBS_PER_SUBMISSION
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(typo|unused)
