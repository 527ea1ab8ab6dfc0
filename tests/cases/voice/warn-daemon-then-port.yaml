origin: written for this set
truth: The port is taken; the limit line is routine.
category:
- daemon-failure
- network
- config
mentions:
- port|in use|bind
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(descriptor)
