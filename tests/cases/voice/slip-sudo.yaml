origin: written for this set
truth: A sudo slip; the startd cannot write its log.
category:
- daemon-failure
- disk
- file-access
codes:
- daemon-exit:44
mentions:
- \blog
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(sudo|password)
