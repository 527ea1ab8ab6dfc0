origin: written for this set
truth: A renderer's shadow pass printed the line; the job exited 7.
category:
- job-error
codes:
- job-exit:7
not_codes:
- shadow-exit:108
mentions:
- stderr|stdout|\.err\b|job's own|program|script|application
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(condor_shadow|claim)
