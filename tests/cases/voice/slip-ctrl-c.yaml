origin: written for this set
truth: The asker interrupted a watcher; the job hit its duration limit.
category:
- time-limit
codes:
- hold:46
not_codes:
- signal:2
mentions:
- duration
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(interrupt)
