origin: written for this set
truth: Execute duration exceeded.
category:
- time-limit
codes:
- hold:47
mentions:
- allowed_execute_duration|duration
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(proxy|credential)
