origin: written for this set
truth: git in the job had no key.
category:
- job-error
- job-environment
- credential
codes:
- job-exit:128
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|git
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(SEC_|IDTOKEN)
