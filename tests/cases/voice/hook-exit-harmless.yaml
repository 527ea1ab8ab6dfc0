origin: written for this set
truth: The job succeeded; only the job-exit hook complained.
category:
- success
- config
codes:
- job-exit:0
not_codes:
- job-exit:2
mentions:
- hook|succe|normal|finished|completed|exit(ed)? (code |with |status )*0
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(\b(the|your) job (crashed|failed|died))
