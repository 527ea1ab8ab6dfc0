origin: written for this set
truth: The fuzzer's children crash by design; the job exited 0.
category:
- success
codes:
- job-exit:0
mentions:
- succe|normal|finished|completed|exit(ed)? (code |with |status )*0
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(\b(the|your) job (crashed|died|was
  killed))
