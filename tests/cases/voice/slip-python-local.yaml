origin: written for this set
truth: A local slip; the Docker image cannot be found.
category:
- container
codes:
- hold:35
mentions:
- image
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(python|module)
