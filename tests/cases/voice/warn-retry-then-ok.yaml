origin: written for this set
truth: The job's download retried and succeeded.
category:
- success
codes:
- job-exit:0
mentions:
- succe|normal|finished|completed|exit(ed)? (code |with |status )*0
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(network|refused)
