origin: written for this set
truth: The job's output is about print jobs; it exited 0.
category:
- success
codes:
- job-exit:0
not_codes:
- hold:13
mentions:
- succe|normal|finished|completed|exit(ed)? (code |with |status )*0
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(transfer)
