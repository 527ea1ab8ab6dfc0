origin: written for this set
truth: The asker executed the log by mistake; the job ran out of memory.
category:
- memory
codes:
- hold:34
mentions:
- request_memory
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(permission)
