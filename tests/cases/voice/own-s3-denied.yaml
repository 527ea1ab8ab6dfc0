origin: written for this set
truth: The job's own S3 call was denied.
category:
- job-error
- job-environment
- credential
codes:
- job-exit:1
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application|S3|AWS
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(ALLOW_WRITE|authori[sz]ation
  (level|policy))
