origin: written for this set
truth: Yesterday's error is gone; today the initial directory is missing.
category:
- file-access
codes:
- hold:14
mentions:
- directory|initialdir
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(schedd (is )?(down|not))
