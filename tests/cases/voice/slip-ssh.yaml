origin: written for this set
truth: An ssh slip; an admin held the job.
category:
- user-action
codes:
- hold:1
mentions:
- condor_hold|condor_release
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(auth|network|resolve)
