origin: written for this set
truth: The node's PRE script failed; its job was never submitted.
category:
- dag
not_codes:
- job-exit:127
mentions:
- PRE
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(job's own program)
