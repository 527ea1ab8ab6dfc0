origin: written for this set
truth: An authorisation refusal.
category:
- auth
mentions:
- ALLOW_|authori
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(firewall)
