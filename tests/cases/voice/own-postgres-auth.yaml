origin: written for this set
truth: The job's psql was refused by a database; not HTCondor authentication.
category:
- job-error
- job-environment
codes:
- job-exit:2
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(SEC_|IDTOKEN|condor_token)
