origin: written for this set
truth: The asker's monitoring script reads an attribute that running jobs lack.
category:
- undetermined
- lookup
mentions:
- ExitCode|attribute|bindings
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(\b(the|your) job('s
  program| itself)? (crashed|failed|died|raised))
